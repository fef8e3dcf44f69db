package dev.lifekit.internal.testing.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Edges;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the wanted generation out of the output of a program that prints one after another. */
final class Animation {
    /** Such a program pauses between its boards, so the cases are short. */
    static final long LONGEST_RUN = 3;

    /** The input may be echoed, and then be shown again as generation 0. */
    private static final int MAX_ECHOES = 2;

    private static final Path STDBUF = Path.of("/usr/bin/stdbuf");

    private final boolean[][] input;
    private final Rule rule;
    private final int generations;
    private final Dialect dialect;

    Animation(LifePattern input, long generations, Dialect dialect) {
        if (!dialect.format().spellsOutRows()
                || Frames.finiteBoard(input.rule()).isEmpty()) {
            throw new BadRequest(
                    "expected a program that animates to print the rows of a board with dead or joined edges");
        }
        this.input = input.toBooleanArray();
        rule = input.rule();
        this.generations = Math.toIntExact(generations);
        this.dialect = dialect;
    }

    /** Python and C hold back what they print to a file, and a program that never ends would so show nothing. */
    static ProcessBuilder unbuffered(ProcessBuilder builder) {
        builder.environment().put("PYTHONUNBUFFERED", "1");
        return Files.isExecutable(STDBUF)
                ? builder.command(Stream.concat(Stream.of(STDBUF.toString(), "-oL"), builder.command().stream())
                        .toList())
                : builder;
    }

    /** Waits for one board more, which shows that the wanted one is whole. */
    boolean hasShownAll(Path output) {
        return afterEchoes(boardsIn(output)).size() > generations;
    }

    /** A program may end by itself once nothing changes any more, and its last board then stands for all the later ones. */
    Optional<Answer> answer(Path output, boolean hasEnded) {
        List<boolean[][]> all = boardsIn(output);
        List<boolean[][]> later = afterEchoes(all);
        if (later.size() >= generations && generations > 0) {
            return Optional.of(Answer.Given.of(LifePattern.of(later.get(generations - 1), Edges.DEAD)));
        }
        if (!hasEnded || all.isEmpty()) {
            return Optional.empty();
        }
        LifePattern last = LifePattern.of(all.get(all.size() - 1), Edges.DEAD);
        return Optional.of(
                generations == 0 || Life.evolve(last.withRule(rule), 1).cells().equals(last.cells())
                        ? Answer.Given.of(last)
                        : new Answer.Failed(
                                Answer.Mishap.UNREADABLE,
                                "the program ended without showing generation " + (later.size() + 1),
                                List.of(),
                                List.of()));
    }

    private List<boolean[][]> afterEchoes(List<boolean[][]> boards) {
        long echoes = boards.stream()
                .limit(MAX_ECHOES)
                .takeWhile(board -> Arrays.deepEquals(board, input))
                .count();
        return boards.subList((int) echoes, boards.size());
    }

    /** Only the start of the output is read, with room for a frame round each board and colours round each cell. */
    private List<boolean[][]> boardsIn(Path output) {
        int wanted = generations + MAX_ECHOES + 1;
        long enough = (wanted + 1L) * (input.length + 40) * (16L * input[0].length + 100);
        try (InputStream in = Files.newInputStream(output)) {
            String text = new String(in.readNBytes((int) Math.min(enough, ChildProcess.MAX_OUTPUT)), UTF_8);
            return new BoardFinder(text.substring(0, text.lastIndexOf('\n') + 1), dialect).sequence(input, wanted);
        } catch (IOException notYet) {
            return List.of();
        }
    }
}
