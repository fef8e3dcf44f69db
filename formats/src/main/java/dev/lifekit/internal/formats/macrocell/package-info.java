/** Golly's quadtree format. */
package dev.lifekit.internal.formats.macrocell;
