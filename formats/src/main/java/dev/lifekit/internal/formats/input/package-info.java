/** From the files, folders and codes that a user names to the inputs that they stand for. */
package dev.lifekit.internal.formats.input;
