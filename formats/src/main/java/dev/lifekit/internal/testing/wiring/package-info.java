/** Finds out, by reflection and by experiment, how to hand a board to a user's Java code and how to get it back. */
@NullMarked
package dev.lifekit.internal.testing.wiring;

import org.jspecify.annotations.NullMarked;
