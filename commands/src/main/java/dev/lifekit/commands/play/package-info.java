/** The game behind the command play. */
@NullMarked
package dev.lifekit.commands.play;

import org.jspecify.annotations.NullMarked;
