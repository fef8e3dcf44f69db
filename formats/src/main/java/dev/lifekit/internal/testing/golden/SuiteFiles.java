package dev.lifekit.internal.testing.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Folders;
import dev.lifekit.internal.formats.write.WritableFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How to name and write the input of a new suite, so that the suite verifies with no options. */
public final class SuiteFiles {
    private SuiteFiles() {}

    /** The format for a file that must hold its whole world with no option's help: the wanted one if it has the room. */
    public static WritableFormat formatOfInput(LifePattern input, WritableFormat wanted) {
        Set<Trait> lost = wanted.loses(input);
        return World.partsAmong(lost, input).isEmpty() && !lost.contains(Trait.MARKINGS) ? wanted : FileFormats.RLE;
    }

    /** The pattern with its rule file inside it, if it has one, so that it needs nothing beside it. */
    public static LifePattern selfContained(LifePattern pattern) {
        return pattern.withRule(pattern.rule().carryingRuleFile());
    }

    /** A stem under which a file is found, and is taken for an input: {@code gun.gen30} becomes {@code gun-gen30}. */
    public static String stemOfInput(String stem) {
        int mark = stem.toLowerCase(Locale.ROOT).lastIndexOf(".gen");
        String plain = Golden.resemblesStem(stem) ? stem.substring(0, mark) + "-" + stem.substring(mark + 1) : stem;
        return plain.startsWith(".") ? "_" + plain.substring(1) : plain;
    }

    public static LifePattern withoutClaims(LifePattern pattern) {
        return without(pattern, line -> Claim.in(line).isPresent());
    }

    /** The pattern without some of its comments. The first may have been taken for its name. */
    static LifePattern without(LifePattern pattern, Predicate<String> isLeftOut) {
        return pattern.withName(isLeftOut.test(pattern.name()) ? "" : pattern.name())
                .withComments(
                        pattern.comments().stream().filter(isLeftOut.negate()).toList());
    }

    /** A result as the golden that it replaces would have it: with its name, author, comments and rule file, and with no markings if it has none. */
    public static LifePattern inPlaceOf(LifePattern golden, LifePattern result) {
        LifePattern cells = golden.rule().hasMarkings() ? result : result.withoutMarkings();
        boolean hasRuleFile = golden.rule().carriesRuleFile();
        return (hasRuleFile
                        ? selfContained(cells)
                        : cells.withRule(golden.rule().equals(cells.rule()) ? golden.rule() : cells.rule()))
                .withName(golden.name())
                .withAuthor(golden.author())
                .withComments(golden.comments());
    }

    /**
     * The pattern files beside an input, with its stem, that would be taken for further inputs. Each likely name is
     * tried, since listing the folder for every input of a batch would be quadratic.
     */
    public static List<Path> rivalsOf(Path input) {
        String stem = FileName.of(input).stem();
        return FileFormats.ALL.stream()
                .flatMap(format -> format.extensions().stream())
                .distinct()
                .flatMap(extension -> Stream.of(extension, extension + ".gz"))
                .map(extension -> FileName.beside(input, stem + "." + extension))
                .filter(file -> Files.exists(file) && !Links.areSameFile(file, input) && Folders.isPatternFile(file))
                .toList();
    }
}
