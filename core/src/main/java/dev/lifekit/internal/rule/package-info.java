/** Transitions and grids, and the notations that spell them. */
package dev.lifekit.internal.rule;
