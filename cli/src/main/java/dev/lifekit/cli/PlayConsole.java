package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Identity;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.options.Values;
import dev.lifekit.commands.play.Game;
import dev.lifekit.commands.play.GameFiles;
import dev.lifekit.commands.play.GameScreen;
import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Counts;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the console's commands, a line each, from a terminal or a pipe. */
final class PlayConsole {
    static final String HELP = """
              set ROW COLUMN [STATE]   bring a cell to life, or put it in that state
              clear ROW COLUMN         kill a cell
              step [N]                 advance; so does an empty line
              run                      animate until Enter
              show                     print the cells
              neighbours               print each cell's number of live neighbours
              view [ROW COLUMN]        fit the window to the pattern, or move its top left there
              paste FILE [ROW COLUMN]  add a pattern, with its top left there
              rotate [DEGREES]         turn the pattern clockwise, by 90 unless told
              random [DENSITY [SEED]]  fill the window with random cells
              rule [RULE]              print the rule, or change it
              identify                 say what the pattern is
              undo                     take back the last change
              load FILE                read a pattern
              save FILE                write the pattern, in the format of the extension
              help, quit
            """;

    private static final List<String> COMMANDS = List.of(
            "set",
            "clear",
            "step",
            "run",
            "show",
            "neighbours",
            "view",
            "paste",
            "rotate",
            "random",
            "rule",
            "identify",
            "undo",
            "load",
            "save",
            "help",
            "quit");
    private static final long FRAME_MILLIS = 120;
    private static final int MAX_LINE = 4096;

    private final Game game;
    private final Settings settings;
    private final Terminal terminal;

    /** Filled by a thread of its own, so that {@code run} can wait for Enter and for the next frame at once. */
    private final BlockingQueue<String> typed = new LinkedBlockingQueue<>(64);

    private final GameFiles files;
    private @Nullable String pending;

    PlayConsole(Game game, Settings settings, Terminal terminal) {
        this.game = game;
        this.settings = settings;
        this.terminal = terminal;
        files = new GameFiles(settings, terminal::warn);
    }

    void play() {
        Thread reader = new Thread(this::readLines, "lifekit-input");
        reader.setDaemon(true);
        reader.start();
        show();
        if (terminal.isInteractive()) {
            terminal.print("Try \"set 3 4\", Enter to step, or \"help\".");
        }
        try {
            for (String line = nextLine(); !line.matches("(?i)quit|exit|q"); line = nextLine()) {
                obey(line);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            reader.interrupt();
        }
    }

    private void readLines() {
        try {
            try (BufferedReader in = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8))) {
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    typed.put(line.substring(0, Math.min(line.length(), MAX_LINE))
                            .replace('\ufeff', ' ')
                            .strip());
                }
            } catch (IOException e) {
                terminal.error("standard input: " + IoErrors.reason(e));
            } finally {
                typed.put("quit");
            }
        } catch (InterruptedException gameOver) {
            Thread.currentThread().interrupt();
        }
    }

    private String nextLine() throws InterruptedException {
        String line = pending;
        pending = null;
        if (line == null && terminal.isInteractive()) {
            terminal.write("> ");
        }
        return line == null ? typed.take() : line;
    }

    private void obey(String line) throws InterruptedException {
        String[] words = line.split("\\s+", 2);
        String command = line.isEmpty() ? "step" : words[0].toLowerCase(Locale.ROOT);
        String rest = words.length > 1 ? words[1] : "";
        try {
            obey(command, rest);
        } catch (Refusal | BadRequest | LimitException | PatternFormatException e) {
            terminal.error(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            terminal.error(Problem.of(rest, e).message());
        }
    }

    private void obey(String command, String rest) throws IOException, InterruptedException {
        if (!rest.isEmpty() && command.matches("run|show|neighbou?rs|undo|identify")) {
            throw new Refusal("expected nothing after " + command + ", found " + Escapes.quote(rest));
        }
        switch (command) {
            case "set" -> set(rest);
            case "clear" -> atCell(command, rest, (row, column) -> game.set(row, column, 0));
            case "step" ->
                game.change(settings.stepper().evolve(game.pattern(), rest.isEmpty() ? 1 : Counts.count(rest)));
            case "view" -> {
                if (rest.isEmpty() || rest.equalsIgnoreCase("fit")) {
                    game.fit();
                } else {
                    atCell(command, rest, game::view);
                }
            }
            case "paste" -> paste(rest);
            case "rotate" -> game.rotate(rest.isEmpty() ? 90 : Values.degrees(rest));
            case "random" -> random(rest);
            case "rule" -> rule(rest);
            case "identify" -> identify();
            case "undo" -> game.undo();
            case "load" -> load(unquoted(rest));
            case "save" -> terminal.print(files.save(game.pattern(), Sources.path(unquoted(rest))));
            case "run" -> run();
            case "neighbours", "neighbors" -> terminal.print(GameScreen.neighbours(game));
            case "help", "?" -> terminal.print(HELP.lines().toList());
            case "show" -> {}
            default ->
                throw new Refusal("unknown command " + Escapes.quote(command)
                        + Words.closest(command, COMMANDS)
                                .map(meant -> "; did you mean " + meant + "?")
                                .orElse("; try help"));
        }
        if (command.matches("set|clear|step|view|paste|rotate|random|undo|load|show")) {
            show();
        }
    }

    private void set(String words) {
        Matcher withState =
                Pattern.compile("([^ ,]++[ ,]++[^ ,]++)[ ,]++(\\d{1,3})").matcher(words);
        int state = withState.matches() ? Integer.parseInt(withState.group(2)) : 1;
        atCell("set", withState.matches() ? withState.group(1) : words, (row, column) -> game.set(row, column, state));
    }

    private static void atCell(String command, String place, BiConsumer<Long, Long> action) {
        Matcher numbers = Pattern.compile("(-?\\d{1,18})[ ,]+(-?\\d{1,18})").matcher(place);
        if (!numbers.matches()) {
            throw new Refusal("expected a row and a column, as in \"" + command + " 3 4\", found "
                    + (place.isEmpty() ? "nothing" : Escapes.quote(place)));
        }
        action.accept(Long.parseLong(numbers.group(1)), Long.parseLong(numbers.group(2)));
    }

    private static String unquoted(String name) {
        return name.matches("\".*\"|'.*'") ? name.substring(1, name.length() - 1) : name;
    }

    void load(String name) throws IOException {
        game.load(files.read(name));
    }

    private void paste(String words) throws IOException {
        Matcher placed = Pattern.compile("(.*[^ ]) ++(-?\\d++[ ,]++-?\\d++)").matcher(words);
        States cells = files.readPart(
                unquoted(placed.matches() ? placed.group(1) : words),
                game.pattern().rule());
        if (placed.matches()) {
            atCell("paste", placed.group(2), (row, column) -> game.paste(cells, row, column));
        } else {
            game.pasteInWindow(cells);
        }
    }

    /** The soup is named, so that it can be had again. */
    private void random(String words) throws IOException {
        String[] values = words.isEmpty() ? new String[0] : words.split(" +", 2);
        terminal.print("filled the window with "
                + game.fillWindow(values.length > 0 ? values[0] : null, values.length > 1 ? values[1] : null));
    }

    private void rule(String text) {
        if (!text.isEmpty()) {
            game.setRule(settings.reading().rules().resolve("", Rule.parse(text)));
        }
        terminal.print("rule " + game.pattern().rule());
    }

    private void identify() {
        Identity identity = settings.stepper()
                .identify(
                        game.pattern(),
                        Options.BOUND.defaultIn(CommandName.INFO).orElseThrow());
        terminal.print(identity + identity.apgcode().map(code -> ", " + code).orElse(""));
    }

    /** One undo takes back the whole run. A line that stops it is obeyed, unless it is empty. */
    private void run() throws InterruptedException {
        game.change(settings.stepper().evolve(game.pattern(), 1));
        while (true) {
            if (terminal.isInteractive()) {
                terminal.write("\033[H\033[J" + String.join("\n", GameScreen.cells(game)) + "\nPress Enter to stop. ");
            } else {
                show();
            }
            String line = typed.poll(FRAME_MILLIS, TimeUnit.MILLISECONDS);
            if (line != null) {
                pending = line.isEmpty() ? null : line;
                return;
            }
            game.amend(settings.stepper().evolve(game.pattern(), 1));
        }
    }

    private void show() {
        terminal.print(GameScreen.cells(game));
    }
}
