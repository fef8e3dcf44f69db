/**
 * Golden suites, assertions and conformance checks for any test framework. A failure is an {@link java.lang.AssertionError}
 * that explains itself. No method takes or returns null.
 */
package dev.lifekit.testing;
