package dev.lifekit.cli;

import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.util.Set;

/** One command of the command line. */
interface Command {
    String name();

    /** Its help. The first line says what it does; {@code FLAGS} stands for the table of its flags. */
    String help();

    Set<Flag> flags();

    Status run(Arguments arguments, Terminal terminal) throws IOException;
}
