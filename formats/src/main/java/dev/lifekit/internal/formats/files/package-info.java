/** Safe writing, and the names of pattern files. */
package dev.lifekit.internal.formats.files;
