/** From bytes to clean lines and back: the one place for gzip, encodings, line ends, paste repairs and escaping. */
package dev.lifekit.internal.formats.text;
