/** Running a batch, which the tasks in the packages below share. A task never prints and never exits. */
package dev.lifekit.internal.task;
