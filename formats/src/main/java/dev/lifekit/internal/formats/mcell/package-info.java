/** The files of Mirek Wójtowicz's MCell. */
package dev.lifekit.internal.formats.mcell;
