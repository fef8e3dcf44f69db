/** The task behind diff. */
package dev.lifekit.internal.task.diff;
