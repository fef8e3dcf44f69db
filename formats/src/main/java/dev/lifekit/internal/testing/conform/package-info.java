/** Judges somebody else's Life program: makes cases, shrinks a failure, and names the fault. */
package dev.lifekit.internal.testing.conform;
