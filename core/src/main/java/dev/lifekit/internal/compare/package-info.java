/** Compares expected cells with actual ones, and explains how they differ. */
package dev.lifekit.internal.compare;
