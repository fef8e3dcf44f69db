/** What all the other packages may need: deadlines, and the refusal of bad input. */
package dev.lifekit.internal.support;
