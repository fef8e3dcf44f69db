/** Golden suites: finding the cases, verifying and updating the goldens, and checking claims. */
@NullMarked
package dev.lifekit.internal.testing.golden;

import org.jspecify.annotations.NullMarked;
