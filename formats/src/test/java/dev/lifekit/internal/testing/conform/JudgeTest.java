package dev.lifekit.internal.testing.conform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lifekit.Edges;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.program.Traits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Judges programs that are told how many generations to run, as a command can be and a step function cannot. */
class JudgeTest {
    private static final ProgramSpec SPEC = Runs.spec(Edges.DEAD, Limits.NONE.withMaxSide(9));

    private record Counting(BiFunction<LifePattern, Long, Answer> body) implements ProgramUnderTest {
        @Override
        public Answer read(byte[] file, WritableFormat format, LifePattern right, Dialect dialect) {
            throw new AssertionError("a step reads no files");
        }

        @Override
        public Answer write(LifePattern board, WritableFormat format, Dialect dialect) {
            throw new AssertionError("a step writes no files");
        }

        @Override
        public Traits traits() {
            return new Traits("", Traits.Takes.BOARD, Limits.NONE, false, Traits.ANY_RUN);
        }

        @Override
        public Answer run(LifePattern input, long generations, Dialect dialect) {
            return body.apply(input, generations);
        }

        @Override
        public boolean countsGenerations(Dialect dialect) {
            return true;
        }

        @Override
        public void close() {}
    }

    private static Ruling judge(Progress progress, BiFunction<LifePattern, Long, Answer> body) throws IOException {
        return new Judge(SPEC, new Counting(body), Advice::toString)
                .judge(Trials.generate(SPEC, ProgramSpec.DEFAULT_SEED), progress);
    }

    private static DynamicTest finds(String words, LongUnaryOperator generations) {
        return dynamicTest(
                words,
                () -> assertThat(judge(
                                        Progress.NONE,
                                        (input, asked) ->
                                                Answer.Given.of(Life.evolve(input, generations.applyAsLong(asked))))
                                .finding()
                                .orElseThrow())
                        .contains(words));
    }

    @TestFactory
    Stream<DynamicTest> theWrongNumberOfGenerationsIsNamed() {
        return Stream.of(
                finds("it runs one too many", asked -> asked + 1),
                finds("it runs one too few", asked -> asked - 1),
                finds("it runs one, however many are asked for", asked -> 1),
                finds("it runs 7, whatever is asked for", asked -> 7),
                finds("One generation is always right; only runs of several go wrong.", asked -> asked * asked));
    }

    @Test
    void aRightProgramPassesEveryGroupThatIsTestedAndEachCaseIsCounted() throws IOException {
        List<Long> done = new ArrayList<>();

        Ruling ruling = judge(
                (count, total, unit) -> done.add(count), (input, asked) -> Answer.Given.of(Life.evolve(input, asked)));

        assertThat(ruling.finding()).isEmpty();
        assertThat(ruling.groupsLine()).isEqualTo("interior pass, edges pass, shapes pass, sizes untested");
        assertThat(done).isEqualTo(LongStream.range(0, ruling.passed()).boxed().toList());
    }

    @Test
    void aGroupWithCasesThatNeverRanDoesNotPass() throws IOException {
        ProgramSpec spec = Runs.spec(Edges.DEAD, Limits.NONE);
        Counting slow = new Counting((input, asked) -> input.toIntArray()[0].length > 20
                ? new Answer.Failed(Answer.Mishap.HANG, "no answer", List.of(), List.of())
                : Answer.Given.of(Life.evolve(input, asked)));

        Ruling ruling = new Judge(spec, slow, Advice::toString)
                .judge(Trials.generate(spec, ProgramSpec.DEFAULT_SEED), Progress.NONE);

        assertThat(ruling.groupsLine()).isEqualTo("interior untested, edges untested, shapes untested, sizes fail");
    }

    @Test
    void answersWithNoPositionLeaveFarCoordinatesUntested() throws IOException {
        ProgramSpec spec = Runs.spec(Edges.NONE, Limits.NONE);
        Counting shapes = new Counting((input, asked) -> new Answer.Given(Life.evolve(input, asked), false, List.of()));

        Ruling ruling = new Judge(spec, shapes, Advice::toString)
                .judge(Trials.generate(spec, ProgramSpec.DEFAULT_SEED), Progress.NONE);

        assertThat(ruling.groupsLine()).isEqualTo("interior pass, edges pass, shapes pass, sizes untested");
        assertThat(ruling.caveat().orElseThrow()).startsWith("Untested: where the cells lie");
    }

    @Test
    void aProgramThatHasHungTwiceIsNotRunAgain() throws IOException {
        List<LifePattern> inputs = new ArrayList<>();

        Ruling ruling = judge(Progress.NONE, (input, asked) -> {
            inputs.add(input);
            return new Answer.Failed(Answer.Mishap.HANG, "no answer", List.of(), List.of());
        });

        assertThat(ruling.fault()).contains("hang");
        assertThat(ruling.passed()).isZero();
        assertThat(inputs).hasSize(2);
    }
}
