/** The task behind update. */
package dev.lifekit.internal.task.update;
