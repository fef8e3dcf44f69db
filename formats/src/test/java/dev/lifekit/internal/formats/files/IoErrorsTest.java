package dev.lifekit.internal.formats.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a user is told when the disk refuses. */
class IoErrorsTest {
    static Stream<Arguments> failures() {
        return Stream.of(
                arguments(new NoSuchFileException("a"), "no such file or folder"),
                arguments(new AccessDeniedException("a"), "permission denied"),
                arguments(new FileAlreadyExistsException("a"), "a is not a folder"),
                arguments(new NotDirectoryException("a"), "a is not a folder"),
                arguments(new IOException("wrapped", new AccessDeniedException("a")), "permission denied"),
                arguments(new FileSystemException("a", null, "Disk full").initCause(new EOFException()), "disk full"),
                arguments(new IOException("Broken pipe"), "broken pipe"),
                arguments(new IOException(""), "IOException"),
                arguments(new EOFException(), "EOFException"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aReasonCanFollowAFilesNameAndIsNeverBlank(IOException failure, String reason) {
        assertThat(IoErrors.reason(failure)).isEqualTo(reason);
    }
}
