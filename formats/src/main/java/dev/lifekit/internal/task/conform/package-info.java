/** The task behind conform. */
package dev.lifekit.internal.task.conform;
