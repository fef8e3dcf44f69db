/** The list of formats, and the one place that tells them apart. */
@NullMarked
package dev.lifekit.internal.formats.detect;

import org.jspecify.annotations.NullMarked;
