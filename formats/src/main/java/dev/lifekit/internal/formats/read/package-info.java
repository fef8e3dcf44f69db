/** What a reader works with: the start of a file, the draft that it fills in, and the placing of its cells. */
@NullMarked
package dev.lifekit.internal.formats.read;

import org.jspecify.annotations.NullMarked;
