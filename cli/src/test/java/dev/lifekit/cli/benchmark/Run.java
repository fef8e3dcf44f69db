package dev.lifekit.cli.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What one whole process took. This works on Linux, where a process's peak memory can be read. */
record Run(double seconds, long megabytes, boolean finished) {
    static final Path FOLDER = Path.of("target/benchmark").toAbsolutePath();

    /** Runs a command to its end, or stops it after so many seconds. */
    static Run of(List<String> command, double maxSeconds) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(FOLDER.resolve("log").toFile())
                .start();
        long peak = 0;
        while (!process.waitFor(25, TimeUnit.MILLISECONDS) && (System.nanoTime() - start) / 1e9 < maxSeconds) {
            peak = Math.max(peak, peakMegabytes(process));
        }
        Run run = new Run((System.nanoTime() - start) / 1e9, peak, !process.isAlive());
        if (process.destroyForcibly().waitFor() != 0 && run.finished) {
            throw new IOException(command + " failed: " + Files.readString(FOLDER.resolve("log")));
        }
        return run;
    }

    private static long peakMegabytes(Process process) {
        try {
            String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
            int line = status.indexOf("VmHWM:");
            return line < 0
                    ? 0
                    : Long.parseLong(status.substring(line + "VmHWM:".length(), status.indexOf("kB", line))
                                    .strip())
                            >> 10;
        } catch (IOException ended) {
            return 0;
        }
    }
}
