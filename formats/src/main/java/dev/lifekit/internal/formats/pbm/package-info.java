/** Netpbm's black and white bitmap, in its plain and its raw form. */
package dev.lifekit.internal.formats.pbm;
