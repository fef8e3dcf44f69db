package dev.lifekit.commands.options;

import dev.lifekit.internal.wording.Words;

/** The commands. A Maven goal has the name of the command that it stands for. */
public enum CommandName {
    CONVERT,
    EVOLVE,
    COMBINE,
    DIFF,
    VERIFY,
    UPDATE,
    INFO,
    ANALYSE,
    CATALOGUE,
    CONFORM,
    PLAY;

    @Override
    public String toString() {
        return Words.lower(this);
    }
}
