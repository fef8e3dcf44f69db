/** Golden suites and conformance as JUnit 5 tests. This is the only package that needs JUnit, which you must supply. */
@NullMarked
package dev.lifekit.junit;

import org.jspecify.annotations.NullMarked;
