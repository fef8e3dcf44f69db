package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No test here measures time: each has work that would take minutes or never end, and expects an answer. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TimeLimitsTest {
    private final Workspace workspace;

    TimeLimitsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    /** A macrocell whose squares are random choices from the level below, so that no two such files share any. */
    private static String tangle(long seed) {
        int each = 300;
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder("[M2]~");
        for (int i = 0; i < each * Long.SIZE; i++) {
            text.append(random.nextBoolean() ? '*' : '.')
                    .append(i % 8 == 7 ? "$" : "")
                    .append(i % 64 == 63 ? "~" : "");
        }
        int first = 1;
        for (int level = 4, below = each; below > 1; level++) {
            int count = level < 40 ? each : (below + 3) / 4;
            for (int i = 0; i < count; i++) {
                text.append(level);
                for (int quarter = 0; quarter < 4; quarter++) {
                    int index = level >= 40 ? (4 * i + quarter) % below : quarter == 0 ? i : random.nextInt(below);
                    text.append(' ').append(first + index);
                }
                text.append('~');
            }
            first += below;
            below = count;
        }
        return text.toString();
    }

    @Test
    @Tag("slow")
    void aVerdictIsGivenThoughItsExplanationWouldTakeTooLong() throws IOException {
        workspace.write("a.mc", tangle(1));
        workspace.write("a.gen0.mc", tangle(2));
        workspace.write("a.gen0.txt", tangle(1));

        Workspace.Result result = workspace.run("verify @. --match translation --timeout 2s");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out())
                .contains("FAIL @./a.gen0.mc: generation 0: the cells differ", "The explanation was cut short")
                .contains("ok   @./a.gen0.txt", "lifekit update");
    }

    @ParameterizedTest
    @ValueSource(strings = {"info @a.rle", "evolve @a.rle -g 0", "verify @a.rle", "update @a.rle -g 0"})
    void readingCountsTowardsTheLimit(String command) throws IOException {
        workspace.write("a.rle", "x = 0, y = 0~" + "ob2o3b$~".repeat(400_000) + "!");

        assertThat(workspace.run(command + " --timeout 1ms").err())
                .isEqualTo("error: @a.rle: the time limit of 0.001 s was reached~");
    }

    @Test
    void aPufferTrainIsIdentifiedOrGivenUpOn() {
        // Bill Gosper's puffer train.
        String train = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!";
        assertThat(workspace.pipe(train, "evolve - -g 1e12 -o @far.mc").code()).isZero();

        Workspace.Result result = workspace.run("info @far.mc --identify --timeout 1s");

        assertThat(result.out() + result.err()).containsAnyOf("undecided", "the time limit of 1 s was reached");
    }

    @Test
    void aCommentOfSpacesIsReadAtOnce() throws IOException {
        workspace.write(
                "a.rle",
                "#C a" + " ".repeat(400_000) + "\u2028x~#C expect: still~#P 1" + " ".repeat(400_000) + "x~2o$2o!");

        assertThat(workspace.run("verify @a.rle").out()).endsWith("1 check: 1 passed, 0 failed~");
    }
}
