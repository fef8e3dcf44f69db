package dev.lifekit.cli;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import dev.lifekit.internal.work.Values;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code play}. */
final class PlayCommand implements Command {
    /** So that a slip such as {@code step 1e15} on a chaotic pattern gives the game back. */
    private static final Duration STEP_TIMEOUT = Duration.ofSeconds(30);

    @Override
    public String name() {
        return "play";
    }

    @Override
    public String help() {
        return """
                Opens a console in which to set cells and step them.

                Usage: lifekit play [INPUT] [--size ROWSxCOLUMNS]

                """ + PlayConsole.HELP + """

                FLAGS

                Examples:
                  lifekit play --size 8x8
                  lifekit play gun.rle
                """;
    }

    @Override
    public Set<Flag> flags() {
        return Flag.reading(true, Flag.SIZE);
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        if (arguments.operands().size() > 1
                || arguments.operands().contains("-")
                || arguments.sources(terminal).hasFolder()) {
            throw new BadRequest("expected at most one file to play with; standard input is for the commands");
        }
        Settings settings = arguments.settings(STEP_TIMEOUT);
        Rule rule = arguments.get(Flag.RULE, Rule::parse).orElse(Rule.LIFE);
        Edges edges = arguments
                .get(Flag.EDGES, text -> Values.choice(text, Edges.class))
                .orElse(Edges.DEAD);
        Optional<Rule> board = arguments.get(Flag.SIZE, size -> board(size, rule, edges));
        PlayConsole console = new PlayConsole(new Game(board.orElse(rule), board.isPresent()), settings, terminal);
        if (!arguments.operands().isEmpty()) {
            console.load(arguments.operands().get(0));
        }
        console.play();
        return Status.DONE;
    }

    private static Rule board(String size, Rule rule, Edges edges) {
        Matcher sides = Pattern.compile("(\\d{1,10})[xX](\\d{1,10})").matcher(size);
        if (!sides.matches() || edges == Edges.NONE) {
            throw new Refusal(
                    "expected ROWSxCOLUMNS such as 8x10, with dead or joined edges, found " + Escapes.quote(size));
        }
        return rule.onBoard(Long.parseLong(sides.group(2)), Long.parseLong(sides.group(1)), edges);
    }
}
