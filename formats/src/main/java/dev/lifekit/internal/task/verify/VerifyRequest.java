package dev.lifekit.internal.task.verify;

import dev.lifekit.Match;
import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.check.program.Dialect;
import dev.lifekit.internal.check.program.ProgramUnderTest;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What to verify, and how.
 *
 * @param actualFolder where another program has written its results, if it is those that are checked
 * @param expected the one file that the one input must match, if there is no suite
 * @param ownCode the user's code, if it is to step in place of lifekit's engine
 */
public record VerifyRequest(
        Sources sources,
        Settings settings,
        Match match,
        @Nullable Path actualFolder,
        @Nullable Golden expected,
        @Nullable OwnCode ownCode) {

    /** A program or a method, and how to speak to it. */
    public record OwnCode(ProgramUnderTest.Opener opener, Dialect dialect) {}

    public VerifyRequest steppingWith(ProgramUnderTest.Opener opener, Dialect dialect) {
        if (actualFolder != null) {
            throw new BadRequest("expected either a program to run or a folder of its actual files, found both");
        }
        return new VerifyRequest(sources, settings, match, null, expected, new OwnCode(opener, dialect));
    }

    /** Refuses options that do not go together. */
    public static VerifyRequest of(OptionValues options, Settings settings, Sources sources) {
        Path actual = options.get(Options.ACTUAL).orElse(null);
        String expected = options.get(Options.EXPECTED).orElse(null);
        if (actual != null && (expected != null || sources.names().size() > 1 || !Files.isDirectory(actual))) {
            throw new BadRequest(options.label(Options.ACTUAL)
                    + " takes a folder that exists, to check against one suite; found " + actual);
        }
        if (expected == null && options.get(Options.GENERATIONS).isPresent()) {
            throw new BadRequest(options.label(Options.GENERATIONS) + " goes with " + options.label(Options.EXPECTED)
                    + "; in a suite, each golden's name gives its generation");
        }
        if (expected != null && sources.areSeveral()) {
            throw new BadRequest(options.label(Options.EXPECTED) + " goes with one input file");
        }
        Golden golden = expected == null
                ? null
                : golden(expected, options.require(Options.GENERATIONS), options.applyTo(sources, settings));
        return new VerifyRequest(
                options.applyTo(sources, settings), settings, options.require(Options.MATCH), actual, golden, null);
    }

    private static Golden golden(String name, long generations, Sources sources) {
        Sources named = sources.only(name);
        return !named.hasFolder()
                        && named.expand(null).get(0) instanceof Input.Stored text
                        && text.path().isEmpty()
                ? new Golden(text, name, generations, true)
                : new Golden(Sources.path(name), ExactNames.ofFile(Sources.path(name)), generations, true);
    }
}
