/** The one contract that every way of stepping keeps. */
package dev.lifekit.internal.engine;
