package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TerminalTest {
    /** Stands for the console of JDK 22 and later. */
    record NewConsole(boolean isTerminal) {}

    @Test
    void aConsoleThatCanSaySoIsAskedWhetherItIsATerminal() {
        assertThat(Terminal.isTerminal(NewConsole.class, new NewConsole(false))).isFalse();
        assertThat(Terminal.isTerminal(NewConsole.class, new NewConsole(true))).isTrue();
    }

    @Test
    void anOlderConsoleIsATerminalIfItExists() {
        assertThat(Terminal.isTerminal(Object.class, new Object())).isTrue();
        assertThat(Terminal.isTerminal(Object.class, null)).isFalse();
    }
}
