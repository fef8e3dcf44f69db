/** What a writer works with: its options, and rows of cells. */
@NullMarked
package dev.lifekit.internal.formats.write;

import org.jspecify.annotations.NullMarked;
