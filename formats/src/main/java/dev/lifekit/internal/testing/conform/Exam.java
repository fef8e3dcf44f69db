package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The cases for one program, by which it is judged. */
public interface Exam {
    /** What is being checked, with all that is needed to repeat it, and what is not. */
    List<String> description();

    /** Writes the cases and their answers into a folder. */
    void save(Path folder) throws IOException;

    /** Runs the cases, and throws if the program cannot be started. */
    Ruling judge(ProgramUnderTest program, Progress progress) throws IOException;

    /** Refuses a choice of cases that leaves none. */
    static <T> List<T> picked(List<T> cases, Function<T, String> name, Predicate<String> picks) {
        List<T> picked =
                cases.stream().filter(each -> picks.test(name.apply(each))).toList();
        if (picked.isEmpty()) {
            throw new BadRequest("no case is included; the cases are "
                    + Words.list(cases.stream().map(name).toList(), "and"));
        }
        return picked;
    }
}
