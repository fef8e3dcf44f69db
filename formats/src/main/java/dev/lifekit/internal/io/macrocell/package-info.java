/** Golly's quadtree format. */
package dev.lifekit.internal.io.macrocell;
