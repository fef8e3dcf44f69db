/** What any work on an input runs under, and how it can end. */
package dev.lifekit.internal.work;
