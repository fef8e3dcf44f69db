package dev.lifekit.cli;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.internal.batch.Status;
import java.io.IOException;

/** One command of the command line. */
interface Command {
    CommandName name();

    /** Its help. The first line says what it does; {@code FLAGS} stands for the table of its flags. */
    String help();

    Status run(Arguments arguments, Terminal terminal) throws IOException;
}
