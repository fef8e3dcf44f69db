/** How lifekit words what it tells users, and keeps their own text as text. */
package dev.lifekit.internal.wording;
