package dev.lifekit.cli;

import dev.lifekit.internal.batch.Status;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs a small job of each common kind. The launcher has the JVM archive the classes that this loads, and a later run starts
 * sooner for every class that it finds there.
 */
final class Rehearsal {
    /** The launcher names a scratch folder in this system property. */
    static final String PROPERTY = "lifekit.rehearseIn";

    private static final String PATTERN =
            "#N R-pentomino\n#C expect: population 116 at 1103\nx = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n";

    /** An {@code @} stands for the folder. */
    private static final List<String> COMMANDS = List.of(
            "evolve @r.rle -g 100 -o @r.gen100.rle",
            "evolve @r.rle -g 2^20 -o @later.mc.gz",
            "evolve @later.mc.gz -g 2^14 -o @later.mc --threads 2",
            "evolve soup:600x600 -g 16 --rule B36/S23:T600,600 -o @soup.rle --threads 2",
            "evolve @r.rle -g 2^30 --rule B3/S2-i34q -o @other.mc",
            "evolve @r.rle -g 99 --rule B3/S2-i34q -o @other.mc --engine tiles",
            "evolve soup:64x64 -g 2^10 --rule B34/S34 -o @later.mc --threads 2 --engine hashlife",
            "evolve @r.rle -g 9 --rule 345/2/4 -o @states.rle",
            "convert @r.rle -o @plain.cells",
            "info @plain.cells --identify --bound 9",
            "verify @r.rle");

    private Rehearsal() {}

    static int run(Path folder, Terminal terminal) {
        try {
            Files.writeString(Files.createDirectories(folder).resolve("r.rle"), PATTERN);
        } catch (IOException e) {
            return Status.BAD_INPUT.exitCode();
        }
        int worst = 0;
        for (String command : COMMANDS) {
            worst = Math.max(
                    worst,
                    Main.run(
                            Stream.of(command.split(" ", -1))
                                    .map(word -> word.replace("@", folder + File.separator))
                                    .toList(),
                            terminal));
        }
        return worst;
    }
}
