/** The command combine. */
@NullMarked
package dev.lifekit.commands.combine;

import org.jspecify.annotations.NullMarked;
