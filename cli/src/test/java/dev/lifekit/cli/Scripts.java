package dev.lifekit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs shell scripts against the packaged command, which they know as {@code lifekit}. */
final class Scripts {
    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

    private Scripts() {}

    static Shell.Result run(Path folder, String script) throws IOException, InterruptedException {
        Path out = Files.createTempFile("lifekit", ".out");
        Path err = Files.createTempFile("lifekit", ".err");
        try {
            ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().merge("PATH", CHECKOUT.toString(), (path, checkout) -> checkout + ":" + path);
            builder.environment().put("CHECKOUT", CHECKOUT.toString());
            builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
            builder.environment()
                    .keySet()
                    .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "JAVA_OPTS"));
            Process process = builder.start();
            process.getOutputStream().close();
            return new Shell.Result(process.waitFor(), Files.readString(out), Files.readString(err));
        } finally {
            Files.delete(out);
            Files.delete(err);
        }
    }
}
