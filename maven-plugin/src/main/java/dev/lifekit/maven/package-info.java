/** The Maven goals: each turns parameters into a task, and its outcome into Maven's log and result. */
@NullMarked
package dev.lifekit.maven;

import org.jspecify.annotations.NullMarked;
