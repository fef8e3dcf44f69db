/** Run-length encoding. */
package dev.lifekit.internal.formats.rle;
