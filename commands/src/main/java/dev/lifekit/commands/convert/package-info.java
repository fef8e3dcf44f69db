/** The command convert, which evolve also runs once it has stepped. */
@NullMarked
package dev.lifekit.commands.convert;

import org.jspecify.annotations.NullMarked;
