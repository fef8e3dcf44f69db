/** The command conform. */
@NullMarked
package dev.lifekit.commands.conform;

import org.jspecify.annotations.NullMarked;
