/** The engine for chaos: a sparse map of bitmap tiles, of which only the unsettled rows are stepped. */
package dev.lifekit.internal.engine.tiles;
