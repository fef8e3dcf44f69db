/** Run-length encoding. */
package dev.lifekit.internal.io.rle;
