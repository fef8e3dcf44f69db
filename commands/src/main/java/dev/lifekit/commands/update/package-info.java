/** The command update. */
@NullMarked
package dev.lifekit.commands.update;

import org.jspecify.annotations.NullMarked;
