/** Runs work on many inputs, and says what it runs under and how it ended. */
@NullMarked
package dev.lifekit.internal.batch;

import org.jspecify.annotations.NullMarked;
