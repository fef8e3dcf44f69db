/** Immutable quadtrees with shared nodes and bitmap leaves: what a set of cells is made of. */
package dev.lifekit.internal.tree;
