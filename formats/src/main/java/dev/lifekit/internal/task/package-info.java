/** What the tasks share: their options, and running a batch. A task never prints and never exits. */
package dev.lifekit.internal.task;
