/** Deadlines, and the refusal of input that is bad or past a limit. */
@NullMarked
package dev.lifekit.internal.limits;

import org.jspecify.annotations.NullMarked;
