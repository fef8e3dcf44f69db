package dev.lifekit.cli;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** A folder of random cases, with the right results worked out cell by cell, and a record of which goldens are stale. */
final class RandomSuite {
    private static final List<Format> WRITABLE = Stream.of(Format.values())
            .filter(format -> format.canRead() && format.canWrite() && format != Format.PNG)
            .toList();

    private record Cell(long x, long y) {}

    /** The goldens that an update may write. */
    final Set<Path> stale = new HashSet<>();

    final List<Path> inputs = new ArrayList<>();
    private final Random random;

    RandomSuite(Path folder, Random random) throws IOException {
        this.random = random;
        for (int i = 1 + random.nextInt(3); i > 0; i--) {
            addCase(Files.createDirectories(folder.resolve(random.nextBoolean() ? "" : "deep")), "case" + i);
        }
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Format anyFormat() {
        return oneOf(WRITABLE);
    }

    private void addCase(Path folder, String stem) throws IOException {
        int width = 3 + random.nextInt(6);
        int height = 3 + random.nextInt(6);
        Edges edges = oneOf(List.of(Edges.values()));
        String births = oneOf(List.of("3", "3", "36"));
        Cells.Builder soup = Cells.builder().add(0, 0);
        random.ints(width * height / 2, 0, width * height)
                .forEach(i -> soup.add(i % width - width / 2, i / width - height / 2));
        LifePattern pattern = LifePattern.of(soup.build())
                .withRule(Rule.parse("B" + births + "/S23").onBoard(width, height, edges));
        Format format = anyFormat();
        boolean hasRoom = !isBare(format) || (edges == Edges.DEAD && births.equals("3"));
        boolean holdsAll = hasRoom
                && PatternWriter.standard()
                        .write(pattern, format, OutputStream.nullOutputStream())
                        .isEmpty();
        inputs.add(write(pattern, holdsAll ? format : Format.RLE, folder, stem));
        for (int generation = 1; generation <= 4; generation++) {
            pattern = pattern.withCells(next(pattern, births, edges, width, height));
            addGolden(pattern, folder, stem + ".gen" + generation);
        }
    }

    private void addGolden(LifePattern right, Path folder, String stem) throws IOException {
        LifePattern wrong = withCellFlipped(right, 0, 0).withComments(List.of("A note of mine"));
        switch (random.nextInt(10)) {
            case 0, 1, 2 -> write(right, anyFormat(), folder, stem);
            case 3, 4, 5 -> stale.add(write(wrong, anyFormat(), folder, stem));
            case 6 ->
                stale.add(
                        Files.createFile(folder.resolve(stem + "." + anyFormat().extension())));
            case 7 -> Files.writeString(folder.resolve(stem + oneOf(List.of(".md", ".bak", ".rle.orig"))), "o!");
            case 8 -> addUntouchable(folder.resolve(stem + ".rle"));
            default -> {}
        }
    }

    /** A golden that is wrong, but that no update may rewrite. */
    private void addUntouchable(Path golden) throws IOException {
        switch (random.nextInt(6)) {
            case 0 -> Files.writeString(golden, "x = 99, y = 1\n99o!\nx = 1, y = 1\no!\n");
            case 1 -> Files.createSymbolicLink(golden, oneOf(inputs));
            default -> {}
        }
    }

    private Path write(LifePattern pattern, Format format, Path folder, String stem) throws IOException {
        Path file = folder.resolve(stem + "." + format.extension() + (random.nextInt(5) == 0 ? ".gz" : ""));
        PatternWriter writer = PatternWriter.standard().withPositionStated(true);
        (isBare(format) ? writer.withWorldLeftOut() : writer).write(pattern, format, file);
        return file;
    }

    private static boolean isBare(Format format) {
        return format == Format.GRID || format == Format.CSV;
    }

    static LifePattern withCellFlipped(LifePattern pattern, long x, long y) {
        Cells cell = Cells.builder().add(x, y).build();
        Cells cells = pattern.cells();
        return pattern.withCells(cells.contains(x, y) ? cells.minus(cell) : cells.union(cell));
    }

    /** The rule as its definition reads. Four generations cannot take a cell further than 10 from the origin. */
    private static Cells next(LifePattern pattern, String births, Edges edges, int width, int height) {
        Bounds area = pattern.rule().board().orElse(new Bounds(-10, -10, 10, 10));
        Cells.Builder next = Cells.builder();
        for (long y = area.minY(); y <= area.maxY(); y++) {
            for (long x = area.minX(); x <= area.maxX(); x++) {
                int neighbours = 0;
                for (int i = 0; i < 9; i++) {
                    Cell near = new Cell(x + i % 3 - 1, y + i / 3 - 1);
                    if (edges == Edges.WRAP) {
                        near = new Cell(
                                area.minX() + Math.floorMod(near.x - area.minX(), width),
                                area.minY() + Math.floorMod(near.y - area.minY(), height));
                    }
                    neighbours += i != 4 && pattern.cells().contains(near.x, near.y) ? 1 : 0;
                }
                if ((pattern.cells().contains(x, y) ? "23" : births).contains(Integer.toString(neighbours))) {
                    next.add(x, y);
                }
            }
        }
        return next.build();
    }
}
