/** The task behind info. */
package dev.lifekit.internal.task.info;
