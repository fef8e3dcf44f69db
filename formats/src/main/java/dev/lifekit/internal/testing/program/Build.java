package dev.lifekit.internal.testing.program;

import dev.lifekit.internal.formats.text.Decoder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the command that compiles a program. It is a line for the shell, so that it may hold wildcards. */
public final class Build {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(5);
    private static final Pattern FOLDER = Pattern.compile("\\{dir}");
    private static final boolean ON_WINDOWS = File.separatorChar == '\\';

    private Build() {}

    /** Gives the compiler's first words if it fails. A command that does not name the folder as {@code {dir}} runs inside it. */
    public static Optional<List<String>> failure(String command, Path folder) throws IOException {
        String line = FOLDER.matcher(command)
                .replaceAll(found -> Matcher.quoteReplacement(variable(command.substring(0, found.start()))));
        ProcessBuilder builder = new ProcessBuilder(ON_WINDOWS ? List.of("cmd", "/c", line) : List.of("sh", "-c", line))
                .directory(line.equals(command) ? folder.toFile() : null)
                .redirectErrorStream(true);
        builder.environment().put("LIFEKIT_DIR", folder.toAbsolutePath().toString());
        try (ChildProcess child = new ChildProcess()) {
            Process process = child.start(builder);
            process.getOutputStream().close();
            Optional<Answer.Failed> stopped = child.await(process, TIME_LIMIT, child.output, () -> false);
            if (stopped.isPresent() || process.exitValue() == 0) {
                return stopped.map(failed -> List.of(failed.reason()));
            }
            List<String> said = AnswerReader.excerpt(
                    Decoder.decode(Files.readAllBytes(child.output)).strip());
            return Optional.of(said.isEmpty() ? List.of("exit code " + process.exitValue()) : said);
        }
    }

    /** A folder's name comes from a stranger, so it reaches the shell as a variable, quoted to suit the text before it. */
    private static String variable(String before) {
        String name = ON_WINDOWS ? "%LIFEKIT_DIR%" : "${LIFEKIT_DIR}";
        String open = before.replaceAll("\"[^\"]*+\"|'[^']*+'|[^\"']", "");
        return open.startsWith("\"") ? name : open.startsWith("'") ? "'\"" + name + "\"'" : '"' + name + '"';
    }
}
