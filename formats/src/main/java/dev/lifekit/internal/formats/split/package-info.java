/** Cuts a text that holds several patterns into pieces that hold one each. It leaves the reading to the formats. */
package dev.lifekit.internal.formats.split;
