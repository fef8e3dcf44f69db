/** The formats that are rows of cells: plaintext, grid and dblife. */
package dev.lifekit.internal.formats.rows;
