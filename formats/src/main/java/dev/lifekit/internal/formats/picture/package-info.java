/** Pictures of patterns: PNG, SVG, GIF and text. None needs a display. */
package dev.lifekit.internal.formats.picture;
