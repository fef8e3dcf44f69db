/** One class for each text format, and what they share. To add a format, implement {@link dev.lifekit.codec.Codec}. */
package dev.lifekit.codec;
