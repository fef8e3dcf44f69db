/** The threads that engines share their work with. */
package dev.lifekit.internal.engine.threads;
