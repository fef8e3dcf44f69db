package dev.lifekit.commands.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.comments.FieldComments;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.testing.golden.SuiteFiles;
import dev.lifekit.internal.wording.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One input of a catalogue. It is filled in step by step, and a step that fails leaves the rest blank. It holds no cells. */
final class Entry {
    /** LifeWiki's files tell the two Life formats apart by such an end to their stem. */
    private static final Pattern FORMAT_SUFFIX = Pattern.compile("_10[56]$");

    final String file;

    /** What the files of one pattern in several formats have in common. */
    final String stem;

    final List<Concern> concerns = new ArrayList<>();
    String name = "";
    String author = "";
    List<String> comments = List.of();

    /** Null if the file could not be read. */
    @Nullable
    Rule rule;

    boolean statesRule;
    boolean hasUncheckedClaims;
    BigInteger width = BigInteger.ZERO;
    BigInteger height = BigInteger.ZERO;
    BigInteger population = BigInteger.ZERO;

    @Nullable
    Study study;

    Entry(String file) {
        this.file = file;
        int slash = file.lastIndexOf('/') + 1;
        FileName parts = FileName.of(file.substring(slash));
        stem = file.substring(0, slash)
                + (parts.extension().startsWith("l")
                        ? FORMAT_SUFFIX.matcher(parts.stem()).replaceFirst("")
                        : parts.stem());
    }

    void describe(ParsedPattern parsed) {
        LifePattern pattern = parsed.pattern();
        LifePattern words = SuiteFiles.withoutClaims(pattern);
        name = FieldComments.isFileName(words.name()) ? "" : words.name().strip();
        comments = pattern.comments().stream()
                .filter(line -> !FieldComments.isFileName(line))
                .toList();
        hasUncheckedClaims =
                !words.name().equals(pattern.name()) || !words.comments().equals(pattern.comments());
        author = pattern.author();
        rule = pattern.rule();
        statesRule = parsed.states(Trait.RULE);
        population = pattern.cells().population();
        pattern.cells().bounds().ifPresent(bounds -> {
            width = bounds.width();
            height = bounds.height();
        });
    }

    /** It is empty if the file could not be read. */
    String fate() {
        return rule == null ? "" : Words.lower(analysis().map(Analysis::fate).orElse(Analysis.Fate.UNKNOWN));
    }

    Optional<Study> study() {
        return Optional.ofNullable(study);
    }

    Optional<Analysis> analysis() {
        return study().flatMap(own -> own.analysis);
    }

    Optional<Fingerprint> fingerprint() {
        return study().map(own -> own.fingerprint);
    }

    /** What its analysis says under a key. */
    Optional<?> value(String key) {
        return study().flatMap(own -> own.values.getOrDefault(key, Optional.empty()));
    }
}
