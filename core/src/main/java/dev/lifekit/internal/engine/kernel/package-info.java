/** The innermost loops: one generation of a strip 64 cells wide, a word to a row. Both engines run on them. */
package dev.lifekit.internal.engine.kernel;
