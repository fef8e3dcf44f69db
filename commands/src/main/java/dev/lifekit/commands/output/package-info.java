/** Names the outputs of convert, evolve and combine, turns them, and writes them. */
@NullMarked
package dev.lifekit.commands.output;

import org.jspecify.annotations.NullMarked;
