/** Writes a pattern to a file, and decides whether a file that is there may be replaced. */
@NullMarked
package dev.lifekit.internal.formats.save;

import org.jspecify.annotations.NullMarked;
