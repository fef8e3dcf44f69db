package dev.lifekit.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Lets the script of an invoker project type Maven commands, so that it can look at files and change them in between, and
 * paste a command that an earlier one printed. Everything is also added to the project's {@code terminal.log}.
 */
public final class Terminal {
    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

    private final Path project;
    private final Path folder;
    private final File repository;
    private final String mavenHome;

    /** With no {@code mavenHome}, the commands run on the Maven that runs the tests. */
    public Terminal(File project, File repository, String mavenHome) {
        this(
                project.toPath(),
                project.toPath(),
                repository,
                mavenHome == null || mavenHome.isEmpty() ? System.getProperty("maven.home") : mavenHome);
    }

    private Terminal(Path project, Path folder, File repository, String mavenHome) {
        this.project = project;
        this.folder = folder;
        this.repository = repository;
        this.mavenHome = mavenHome;
    }

    public Terminal cd(String subfolder) {
        return new Terminal(project, folder.resolve(subfolder), repository, mavenHome);
    }

    /** Runs a command that must succeed, and returns what it printed. */
    public String passes(String command) throws IOException, InterruptedException {
        return run(command, true);
    }

    /** Runs a command that must fail, and returns what it printed. */
    public String fails(String command) throws IOException, InterruptedException {
        return run(command, false);
    }

    private String run(String command, boolean succeeds) throws IOException, InterruptedException {
        String program = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        List<String> words = new ArrayList<>(
                List.of(Path.of(mavenHome, "bin", program).toString(), "-B", "-o", "-Dmaven.repo.local=" + repository));
        // The invoker keeps the settings that it has filled in beside the projects.
        words.addAll(List.of(
                "-s",
                project.resolveSibling("interpolated-invoker-settings.xml").toString()));
        WORD.matcher(command)
                .results()
                .skip(1)
                .forEach(word -> words.add(word.group().replaceAll("^['\"]|['\"]$", "")));
        ProcessBuilder builder =
                new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        Process process = builder.start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        String transcript = "$ " + command + "\n" + log;
        Files.writeString(
                project.resolve("terminal.log"), transcript, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        if ((process.waitFor() == 0) != succeeds) {
            throw new AssertionError("expected " + (succeeds ? "success" : "failure") + " of " + transcript);
        }
        return log;
    }
}
