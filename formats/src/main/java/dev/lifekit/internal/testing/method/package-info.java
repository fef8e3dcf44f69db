/** Runs a user's Java method or Python function, in this JVM or in a process of its own. */
@NullMarked
package dev.lifekit.internal.testing.method;

import org.jspecify.annotations.NullMarked;
