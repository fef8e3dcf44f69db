/** Finds the table in a sheet, and reads it as a board or as coordinates. Several formats share it. */
package dev.lifekit.internal.formats.table;
