/** The command catalogue. */
@NullMarked
package dev.lifekit.commands.catalogue;

import org.jspecify.annotations.NullMarked;
