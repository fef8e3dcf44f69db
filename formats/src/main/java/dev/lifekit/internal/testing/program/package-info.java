/** Running somebody else's Life program or method: sending it a board, and finding its answer. */
package dev.lifekit.internal.testing.program;
