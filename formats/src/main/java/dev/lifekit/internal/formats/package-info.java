/** What every format has in common: what it can hold, and the world that a pattern must keep. */
@NullMarked
package dev.lifekit.internal.formats;

import org.jspecify.annotations.NullMarked;
