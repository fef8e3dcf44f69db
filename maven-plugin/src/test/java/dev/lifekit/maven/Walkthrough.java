package dev.lifekit.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Follows a page of the manual as a reader would. It saves each block that is marked with a file's name, applies each marked
 * {@code diff}, and types the commands of each block that is marked {@code console maven}.
 */
public final class Walkthrough {
    private static final Pattern BLOCK = Pattern.compile("(?sm)^```(\\w++) (\\S++)\n(.*?)^```");

    private final Terminal terminal;
    private final Path folder;

    private Walkthrough(Terminal terminal, Path folder) {
        this.terminal = terminal;
        this.folder = folder;
    }

    /** Works in a subfolder of the terminal's project, and returns how many commands it typed. */
    public static int follow(File page, Terminal terminal, File project, String subfolder)
            throws IOException, InterruptedException {
        Walkthrough reader = new Walkthrough(
                terminal.cd(subfolder), Files.createDirectories(project.toPath().resolve(subfolder)));
        int commands = 0;
        for (MatchResult block :
                BLOCK.matcher(Files.readString(page.toPath())).results().toList()) {
            switch (block.group(1)) {
                case "console" -> {
                    for (String exchange :
                            block.group(3).substring("$ ".length()).split("(?m)^\\$ ", -1)) {
                        reader.type(
                                exchange.lines().findFirst().orElseThrow(),
                                exchange.lines().skip(1).toList());
                        commands++;
                    }
                }
                case "diff" -> reader.edit(block.group(2), block.group(3));
                default -> reader.save(block.group(2), block.group(3));
            }
        }
        return commands;
    }

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private void edit(String name, String diff) throws IOException {
        String before = diff.replaceAll("(?m)^\\+.*\n|^-", "");
        String after = diff.replaceAll("(?m)^-.*\n|^\\+", "");
        String text = Files.readString(folder.resolve(name));
        if (!text.contains(before)) {
            throw new AssertionError(name + " lacks " + before);
        }
        save(name, text.replace(before, after));
    }

    /** Maven prints much else, so the page's lines need only come in their order. An ellipsis stands for what is left out. */
    private void type(String command, List<String> shown) throws IOException, InterruptedException {
        boolean fails = shown.stream().anyMatch(line -> line.endsWith("BUILD FAILURE"));
        String output = !command.startsWith("mvn ")
                ? inShell(command)
                : fails ? terminal.fails(command) : terminal.passes(command);
        int from = 0;
        for (String line : shown) {
            for (String part : line.split("…", -1)) {
                from = output.indexOf(part, from);
                if (from < 0) {
                    throw new AssertionError(command + " did not print " + line + " in its place:\n" + output);
                }
                from += part.length();
            }
        }
    }

    private String inShell(String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new AssertionError(command + " failed: " + output);
        }
        return output;
    }
}
