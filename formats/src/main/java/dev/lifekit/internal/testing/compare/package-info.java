/** Decides whether two patterns match, and explains why not. */
@NullMarked
package dev.lifekit.internal.testing.compare;

import org.jspecify.annotations.NullMarked;
