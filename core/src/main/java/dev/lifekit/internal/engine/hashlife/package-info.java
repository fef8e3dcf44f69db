/** The engine for order: Bill Gosper's HashLife, on primitive arrays that all threads share. */
package dev.lifekit.internal.engine.hashlife;
