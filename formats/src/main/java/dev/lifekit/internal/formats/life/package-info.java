/** Life 1.05, Life 1.06 and XLife, which are one family. */
package dev.lifekit.internal.formats.life;
