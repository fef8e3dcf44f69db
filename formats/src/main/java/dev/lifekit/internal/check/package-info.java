/** Comparing two patterns, and the verdicts and reports that come of it. */
package dev.lifekit.internal.check;
