/** The commands info and analyse. */
@NullMarked
package dev.lifekit.commands.inspect;

import org.jspecify.annotations.NullMarked;
