/** The task behind verify. */
package dev.lifekit.internal.task.verify;
