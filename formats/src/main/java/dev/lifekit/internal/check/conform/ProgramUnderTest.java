package dev.lifekit.internal.check.conform;

import java.io.IOException;

/** A Life program under test. */
public interface ProgramUnderTest {
    Answer run(Trial trial) throws IOException;
}
