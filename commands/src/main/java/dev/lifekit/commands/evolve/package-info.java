/** What evolve adds to convert: stops, animations, suites and records of the population. */
@NullMarked
package dev.lifekit.commands.evolve;

import org.jspecify.annotations.NullMarked;
