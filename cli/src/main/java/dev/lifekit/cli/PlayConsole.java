package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LimitException;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.PatternInput;
import dev.lifekit.internal.io.PatternOutput;
import dev.lifekit.internal.io.Replacement;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.UnreadableFile;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.files.IoErrors;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Values;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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
              set ROW COLUMN [N] bring a cell to life, or put it in state N
              clear ROW COLUMN   kill a cell
              step [N]           advance; so does an empty line
              run                animate until Enter
              show               print the cells
              neighbours         print each cell's number of live neighbours
              view [ROW COLUMN]  fit the window to the pattern, or move its top left there
              undo               take back the last change
              load FILE          read a pattern
              save FILE          write the pattern, in the format of the extension
              help, quit
            """;

    private static final List<String> COMMANDS = List.of(
            "set", "clear", "step", "run", "show", "neighbours", "view", "undo", "load", "save", "help", "quit");
    private static final long FRAME_MILLIS = 120;
    private static final int MAX_LINE = 4096;

    private final Game game;
    private final Settings settings;
    private final Terminal terminal;

    /** Filled by a thread of its own, so that {@code run} can wait for Enter and for the next frame at once. */
    private final BlockingQueue<String> typed = new LinkedBlockingQueue<>(64);

    private final Set<Path> loaded = new HashSet<>();
    private @Nullable String pending;

    PlayConsole(Game game, Settings settings, Terminal terminal) {
        this.game = game;
        this.settings = settings;
        this.terminal = terminal;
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
        } catch (Refusal | BadRequest | LimitException | UnreadableFile e) {
            terminal.error(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            terminal.error(Problem.of(rest, e).message());
        }
    }

    private void obey(String command, String rest) throws IOException, InterruptedException {
        if (!rest.isEmpty() && command.matches("run|show|neighbou?rs|undo")) {
            throw new Refusal("expected nothing after " + command + ", found " + Escapes.quote(rest));
        }
        switch (command) {
            case "set" -> set(rest);
            case "clear" -> atCell(command, rest, (row, column) -> game.set(row, column, 0));
            case "step" ->
                game.change(settings.stepper().evolve(game.pattern(), rest.isEmpty() ? 1 : Values.count(rest)));
            case "view" -> {
                if (rest.isEmpty() || rest.equalsIgnoreCase("fit")) {
                    game.fit();
                } else {
                    atCell(command, rest, game::view);
                }
            }
            case "undo" -> game.undo();
            case "load" -> load(unquoted(rest));
            case "save" -> save(Sources.path(unquoted(rest)));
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
        if (command.matches("set|clear|step|view|undo|load|show")) {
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
        Sources sources = new Sources(List.of(name), InputStream.nullInputStream(), any -> true);
        if (sources.hasFolder()) {
            throw new Refusal("expected a file, found the folder " + name);
        }
        Input input = sources.expand(null).get(0);
        ParsedPattern file = input.read(settings.reading());
        input.path().map(Links::target).ifPresent(loaded::add);
        file.warnings().forEach(terminal::warn);
        game.load(file.pattern());
    }

    /** Saving over a file that was loaded is editing it, so all else that it holds must stay. */
    private void save(Path file) throws IOException {
        WritableFormat format = FileFormats.writableFor(file)
                .orElseThrow(
                        () -> new Refusal("expected an extension that names a format, such as .rle, found " + file));
        Set<Trait> lost;
        if (Files.isRegularFile(file) && loaded.contains(Links.target(file))) {
            OldFile old = new OldFile(file, PatternInput.read(file, settings.reading()));
            Replacement replacement = new Replacement(old, settings.reading(), settings.writing());
            lost = replacement
                    .write(game.pattern(), replacement.formatByName(format), any -> {})
                    .lost();
        } else {
            PatternOutput.write(game.pattern(), format, settings.writing(), file);
            lost = format.loses(game.pattern());
        }
        List<String> words = lost.stream().map(Trait::toString).toList();
        terminal.print("saved " + file + (lost.isEmpty() ? "" : ", without its " + Words.list(words, "and")));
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
