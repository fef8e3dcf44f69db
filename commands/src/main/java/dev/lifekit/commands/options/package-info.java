/** Every option, declared once with its name, type, default and help, and the values that a user has given them. */
package dev.lifekit.commands.options;
