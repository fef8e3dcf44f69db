/** The command line: turns arguments into a task, and its outcome into text and an exit code. It is not a library. */
@NullMarked
package dev.lifekit.cli;

import org.jspecify.annotations.NullMarked;
