/** The command diff. */
@NullMarked
package dev.lifekit.commands.diff;

import org.jspecify.annotations.NullMarked;
