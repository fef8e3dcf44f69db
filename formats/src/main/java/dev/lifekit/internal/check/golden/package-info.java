/** Golden suites: finding the cases, comparing goldens, and checking claims. */
package dev.lifekit.internal.check.golden;
