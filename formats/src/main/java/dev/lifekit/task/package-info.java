/** The tasks behind the command line and the Maven goals. A task takes a request and gives outcomes; it never prints. */
package dev.lifekit.task;
