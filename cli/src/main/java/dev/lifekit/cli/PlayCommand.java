package dev.lifekit.cli;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.play.Game;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.util.Optional;

/** {@code play}. */
final class PlayCommand implements Command {

    @Override
    public String help() {
        return """
                Opens a console in which to set cells and step them.

                Usage: lifekit play [INPUT] [--size ROWSxCOLUMNS]

                """ + PlayConsole.HELP + """

                identify answers still life, oscillator, spaceship, dies, settles or undecided.

                FLAGS

                Examples:
                  lifekit play --size 8x8
                  lifekit play gun.rle
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        if (arguments.operands().size() > 1
                || arguments.operands().contains("-")
                || arguments.sources(terminal).hasFolder()) {
            throw new BadRequest("expected at most one file to play with; standard input is for the commands");
        }
        Settings settings = arguments.options().settings();
        Rule rule = settings.reading()
                .rules()
                .resolve("", arguments.options().get(Options.RULE).orElse(Rule.LIFE));
        Edges edges = arguments.options().get(Options.EDGES).orElse(Edges.DEAD);
        Optional<Rule> board = arguments.options().get(Options.SIZE).map(size -> size.applyTo(rule, edges));
        if (board.isPresent() && edges == Edges.NONE) {
            throw new BadRequest("--size: expected dead or joined edges for a board, found none");
        }
        if (board.isPresent()
                && !board.get()
                        .board()
                        .equals(arguments
                                .options()
                                .require(Options.SIZE)
                                .applyTo(Rule.LIFE, edges)
                                .board())) {
            throw new BadRequest("--size: expected a board of at least twice the rule's range a side");
        }
        PlayConsole console = new PlayConsole(new Game(board.orElse(rule), board.isPresent()), settings, terminal);
        if (!arguments.operands().isEmpty()) {
            console.load(arguments.operands().get(0));
        }
        console.play();
        return Status.DONE;
    }
}
