/** Runs the engines: makes them, chooses between them, and keeps to the limits. */
package dev.lifekit.internal.engine.select;
