/** The way from bytes to patterns and back that all formats share, and what a format must be able to do. */
package dev.lifekit.internal.io;
