package dev.lifekit.internal.testing.program;

import dev.lifekit.LifePattern;
import java.io.IOException;
import java.util.List;

/** Code that is called once for each generation, and stays alive in between, so that it can keep buffers. */
public interface StatefulProgram extends ProgramUnderTest {
    /**
     * Gives the answer for each generation, up to a failure or a board of another size. After its first call, the code
     * is handed what it returned.
     *
     * @param input if the board is handed over, the last answer
     * @param generations one or more
     */
    List<Answer> steps(LifePattern input, long generations, Dialect dialect, Handover handover) throws IOException;

    @Override
    default Answer run(LifePattern input, long generations, Dialect dialect) throws IOException {
        List<Answer> answers = steps(input, generations, dialect, Handover.NOTHING);
        return answers.get(answers.size() - 1);
    }

    @Override
    default boolean countsGenerations(Dialect dialect) {
        return true;
    }
}
