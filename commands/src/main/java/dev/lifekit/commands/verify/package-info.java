/** The command verify. */
@NullMarked
package dev.lifekit.commands.verify;

import org.jspecify.annotations.NullMarked;
