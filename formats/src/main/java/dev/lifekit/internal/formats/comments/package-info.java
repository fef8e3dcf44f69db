/** The kinds of comment line that several formats have in common. */
package dev.lifekit.internal.formats.comments;
