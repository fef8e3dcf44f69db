/** The task behind catalogue. */
package dev.lifekit.internal.task.catalogue;
