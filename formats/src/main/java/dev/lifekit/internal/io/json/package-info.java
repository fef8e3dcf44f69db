/** Boards as JSON matrices. */
package dev.lifekit.internal.io.json;
