/** Runs the engines: chooses between them, brings HashLife to bounded grids, and keeps to the limits. */
package dev.lifekit.internal.engine.select;
