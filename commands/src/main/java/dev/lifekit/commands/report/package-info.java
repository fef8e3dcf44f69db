/** Reports for other programs: JUnit XML, lines of JSON, and pictures of mismatches. */
@NullMarked
package dev.lifekit.commands.report;

import org.jspecify.annotations.NullMarked;
