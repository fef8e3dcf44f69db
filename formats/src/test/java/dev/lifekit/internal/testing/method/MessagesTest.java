package dev.lifekit.internal.testing.method;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Dialect;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What passes between the two JVMs arrives as it was sent. */
class MessagesTest {
    @Test
    void dialectsAndAnswersSurviveTheFile(@TempDir Path folder) throws IOException {
        List<Dialect> dialects = List.of(
                Dialect.of(FileFormats.RLE),
                new Dialect(Dialect.usual().format(), Optional.of(Marks.parse("·█")), ", ", "{rows}\n"));
        List<Answer> answers = List.of(
                new Answer.Given(
                        LifePattern.of(new int[][] {{0, 1, 0}, {0, 0, 0}}, Edges.DEAD), true, List.of("Board:", "010")),
                new Answer.Given(LifePattern.of(Cells.empty().with(-5, 1L << 40)), false, List.of()),
                new Answer.Failed(Answer.Mishap.HANG, "late", List.of("at a", "at b"), List.of("é")));
        Path file = folder.resolve(Messages.REPLY);

        Messages.send(file, out -> {
            for (Dialect dialect : dialects) {
                Messages.writeDialect(out, dialect);
            }
            for (Answer answer : answers) {
                Messages.writeAnswer(out, answer);
            }
        });
        DataInputStream in = Messages.receive(file);

        assertThat(List.of(Messages.readDialect(in), Messages.readDialect(in))).isEqualTo(dialects);
        assertThat(List.of(Messages.readAnswer(in), Messages.readAnswer(in), Messages.readAnswer(in)))
                .isEqualTo(answers);
        assertThat(folder).isEmptyDirectory();
    }
}
