/**
 * Cells, rules and patterns, and the ways to step and identify them. Start at {@link dev.lifekit.Life}.
 *
 * <p>Coordinates are signed 64-bit numbers, x to the right and y down. No method takes or returns null. Every type but
 * {@link dev.lifekit.Evolution} and {@link dev.lifekit.Cells.Builder} is immutable and safe to share between threads.
 */
package dev.lifekit;
