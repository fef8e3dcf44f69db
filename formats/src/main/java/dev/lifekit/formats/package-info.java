/**
 * Reads and writes pattern files. Start at {@link dev.lifekit.formats.PatternFiles}. No method takes or returns null, and
 * every type is immutable and safe to share between threads.
 */
package dev.lifekit.formats;
