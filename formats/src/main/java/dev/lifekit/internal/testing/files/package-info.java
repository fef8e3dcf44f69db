/** Judges somebody else's reader or writer of pattern files. */
@NullMarked
package dev.lifekit.internal.testing.files;

import org.jspecify.annotations.NullMarked;
