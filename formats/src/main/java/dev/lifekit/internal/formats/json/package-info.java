/** Boards as JSON matrices. */
package dev.lifekit.internal.formats.json;
