package dev.lifekit.internal.testing.program;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.write.WritableFormat;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;

/** Somebody's Life program or method, ready to run. It is for one thread at a time, and closing it ends what it started. */
public interface ProgramUnderTest extends Closeable {
    /** Makes a program ready. Each of its runs may take the given time, and zero is no limit but the thread's deadline. */
    interface Opener {
        ProgramUnderTest open(Duration timeout) throws IOException;
    }

    /**
     * Runs it once.
     *
     * @param generations how many it is to run, which it is told only if it {@linkplain #countsGenerations can be}
     * @throws IOException if it cannot be started at all
     */
    Answer run(LifePattern input, long generations, Dialect dialect) throws IOException;

    /** Hands it a file, for the cells of which it answers in its dialect. The right cells only say where to look for its own. */
    Answer read(byte[] file, WritableFormat format, LifePattern right, Dialect dialect) throws IOException;

    /** Hands it a board in its dialect, for which it answers with a file. */
    Answer write(LifePattern board, WritableFormat format, Dialect dialect) throws IOException;

    /** Whether it can be told how many generations to run. */
    boolean countsGenerations(Dialect dialect);

    Traits traits();

    /** Whether it works on rectangles of cells, and not on coordinates. */
    default boolean takesBoards(Dialect dialect) {
        return takesText() ? dialect.format().spellsOutRows() : traits().takes() != Traits.Takes.PLANE;
    }

    /** Whether it is given text, so that the dialect matters. */
    default boolean takesText() {
        return traits().takes() == Traits.Takes.TEXT;
    }
}
