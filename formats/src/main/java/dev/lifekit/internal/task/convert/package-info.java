/** The task behind convert and evolve. */
package dev.lifekit.internal.task.convert;
