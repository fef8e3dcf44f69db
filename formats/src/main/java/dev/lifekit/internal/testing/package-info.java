/** The verdict that every kind of check ends in. */
@NullMarked
package dev.lifekit.internal.testing;

import org.jspecify.annotations.NullMarked;
