/** The way from the exported types to what they are made of, for the formats module alone. */
package dev.lifekit.internal.bridge;
