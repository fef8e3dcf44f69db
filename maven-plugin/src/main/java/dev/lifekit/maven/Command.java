package dev.lifekit.maven;

import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.util.cli.CommandLineUtils;

/**
 * The parameter {@code command}: a program and its arguments. Maven fills it either from one line of text, or from an
 * {@code <arg>} element for each word.
 */
public final class Command {
    private final List<String> words = new ArrayList<>();

    /** For Maven to call. */
    public Command() {}

    /**
     * Takes the whole command.
     *
     * @param line words parted by spaces, and kept together by single or double quotes
     */
    public void set(String line) {
        try {
            words.addAll(
                    List.of(CommandLineUtils.translateCommandline(line.strip().replaceAll("\\s", " "))));
        } catch (Exception e) {
            throw new IllegalArgumentException("expected a closing quote in the command " + line, e);
        }
    }

    /**
     * Takes one more word.
     *
     * @param word the word, as it is
     */
    public void addArg(String word) {
        words.add(word);
    }

    List<String> words() {
        return List.copyOf(words);
    }
}
