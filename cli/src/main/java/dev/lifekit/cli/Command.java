package dev.lifekit.cli;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.internal.batch.Status;
import java.io.IOException;

/** One command of the command line. */
interface Command {
    static Command of(CommandName name) {
        return switch (name) {
            case CONVERT, EVOLVE -> new ConvertCommand(name);
            case COMBINE -> new CombineCommand();
            case DIFF -> new DiffCommand();
            case VERIFY -> new VerifyCommand();
            case UPDATE -> new UpdateCommand();
            case INFO -> new InfoCommand();
            case ANALYSE -> new AnalyseCommand();
            case CATALOGUE -> new CatalogueCommand();
            case CONFORM -> new ConformCommand();
            case PLAY -> new PlayCommand();
        };
    }
    /** Its help. The first line says what it does; {@code FLAGS} stands for the table of its flags. */
    String help();

    Status run(Arguments arguments, Terminal terminal) throws IOException;
}
