/** The tasks behind info and analyse. */
package dev.lifekit.internal.task.info;
