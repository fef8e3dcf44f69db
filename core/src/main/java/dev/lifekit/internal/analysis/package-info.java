/** Finds out what a pattern is: its period, its displacement, when it settles, and its apgcode. */
package dev.lifekit.internal.analysis;
