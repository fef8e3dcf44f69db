package dev.lifekit.commands.evolve;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.OutputNames;
import dev.lifekit.commands.output.Transform;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.picture.Chart;
import dev.lifekit.internal.formats.text.Spreadsheet;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record of one pattern's population and bounds over time, as a table, a chart or both. The rows are written as they come.
 * @param stream takes the table if no file does
 */
public record Recording(
        Schedule stops,
        @Nullable Path table,
        OutputStream stream,
        @Nullable Path chart) {
    private static final int USUAL_STOPS = 1000;
    private static final int BINARY_STOPS = 1024;

    /** The record that some options ask for, if they do. */
    public static Optional<Recording> of(OptionValues options, Schedule asked, String output, OutputNames names) {
        Optional<String> stats = options.get(Options.STATS);
        Optional<Path> plot = options.get(Options.PLOT);
        if (stats.isEmpty() && plot.isEmpty()) {
            return Optional.empty();
        }
        List<Path> outputs = Stream.of(
                        stats, plot.map(Path::toString), Optional.of(output).filter(name -> !name.isEmpty()))
                .flatMap(Optional::stream)
                .map(names::path)
                .map(Links::target)
                .toList();
        if (new HashSet<>(outputs).size() < outputs.size()) {
            throw new BadRequest("expected a name of its own for each of " + options.label(Options.STATS) + ", "
                    + options.label(Options.PLOT) + " and " + options.label(Options.OUTPUT));
        }
        Optional<OutputStream> stream = stats.flatMap(names::stream);
        return Optional.of(new Recording(
                stopsOf(asked),
                stats.filter(any -> stream.isEmpty()).map(names::path).orElse(null),
                stream.orElseGet(OutputStream::nullOutputStream),
                plot.orElse(null)));
    }

    /** The stops that were asked for, or else about a thousand. HashLife is quickest if they are a power of two apart. */
    private static Schedule stopsOf(Schedule asked) {
        long all = asked.generations();
        boolean isBinary = all % BINARY_STOPS == 0 && all % USUAL_STOPS != 0;
        return asked.hasStops()
                ? asked
                : new Schedule(
                        all, Math.max(1, isBinary ? all / BINARY_STOPS : Math.round((double) all / USUAL_STOPS)));
    }

    /** Returns the last generation, transformed as all the others were. */
    public LifePattern run(LifePattern start, Transform transform, Stepper stepper, OutputFiles files)
            throws IOException {
        Chart curves = new Chart(start.generation(), stops.generations());
        AtomicReference<LifePattern> last = new AtomicReference<>(start);
        AtomicFile.Content rows = bytes -> {
            Spreadsheet out =
                    Spreadsheet.ofNumbers(bytes, List.of("generation", "population", "x", "y", "width", "height"));
            stops.run(start, stepper, (generation, stepped) -> {
                LifePattern pattern = transform.apply(stepped);
                Cells cells = pattern.cells();
                out.addRow(cells.bounds()
                        .<List<?>>map(box -> List.of(
                                pattern.generation(),
                                cells.population(),
                                box.minX(),
                                box.minY(),
                                box.width(),
                                box.height()))
                        .orElse(List.of(pattern.generation(), 0, "", "", 0, 0)));
                curves.add(generation, cells);
                last.set(pattern);
            });
            out.flush();
        };
        if (table == null) {
            try {
                rows.writeTo(stream);
            } catch (IOException e) {
                throw new FileSystemException("standard output", null, IoErrors.reason(e));
            }
        } else {
            files.write(table, rows);
        }
        if (chart != null) {
            files.write(chart, curves.drawnFor(chart));
        }
        return Objects.requireNonNull(last.get());
    }
}
