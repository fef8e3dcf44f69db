/** What every task is made of: settings, inputs, a parallel batch, and outcomes. Nothing here prints or exits. */
package dev.lifekit.job;
