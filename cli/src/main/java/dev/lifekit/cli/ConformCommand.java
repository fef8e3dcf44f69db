package dev.lifekit.cli;

import dev.lifekit.commands.conform.ConformJson;
import dev.lifekit.commands.conform.ConformRequest;
import dev.lifekit.commands.conform.ConformTask;
import dev.lifekit.commands.conform.Gradebook;
import dev.lifekit.commands.conform.Submissions;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.options.UserCode;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** {@code conform}. */
final class ConformCommand implements Command {
    private static final Path HERE = Path.of(".");

    @Override
    public String help() {
        return """
                Checks somebody else's Life program, method, reader or writer, and names its bug.

                Usage: lifekit conform [PROGRAM FLAGS] [--each DIR] [--json] [--csv FILE] -- PROGRAM [ARG...]
                       lifekit conform --method CLASS#NAME --classpath PATH
                       lifekit conform --reads|--writes FORMAT -- PROGRAM [ARG...]

                The program gets a board on its standard input, and prints it -g generations later. Prompts
                and other boards in its output are passed over. In its arguments, {input} and {output} are
                replaced by files to use instead, {rows}, {columns} and {generations} by counts, and {dir}
                by a submission's folder. A method takes a board, or steps the board of its own object.

                The status is pass, fail or error. Each of the groups interior, edges, shapes and sizes is
                pass, fail or untested. A reader's groups are core and common, and a writer's cells and form.
                The JSON keys are program, status, passed, failed, fault, groups and message. The fault of a
                step is one of these, or two of them joined by +:
                  unchanged, all-dead, in-place, counts-itself, orthogonal-only, diagonal-only,
                  direction-missed, other-rule, generations, edges-wrap, some-edges-wrap, negative-index,
                  births-beyond-edges, edges-do-not-wrap, some-edges-do-not-wrap, edge-not-counted,
                  border-skipped, indices-clamped, empty-slice, rows-run-together,
                  row-count-as-column-bound, column-count-as-row-bound, sizes-swapped, transposed,
                  rows-shared, cannot-grow, no-negative-coordinates, overflow-32, square-only, size-limit,
                  too-slow, buffers-aliased, buffer-not-cleared, other-dialect, crash, hang, unreadable,
                  missing, does-not-compile, cannot-start

                FLAGS
                Examples:
                  lifekit conform -- python3 life.py
                  lifekit conform --method life.py#step
                  lifekit conform --method com.acme.Board#tick --classpath target/classes
                  lifekit conform --size 12x12 --cells .X -- ./life {input} {output}
                  lifekit conform --format life106 -- ./life {input} {generations}
                  lifekit conform --each class --csv marks.csv --build 'javac *.java' -- java Life
                  lifekit conform --reads rle -- python3 parse.py
                  lifekit conform --edges wrap --save cases
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        OptionValues options = arguments.options();
        UserCode code = UserCode.of(options, arguments.operands());
        Optional<Path> folder = options.get(Options.SAVE);
        Optional<Path> each = options.get(Options.EACH);
        if (!code.isGiven() && (folder.isEmpty() || each.isPresent())) {
            throw new BadRequest("expected a program to check, as in: lifekit conform -- python3 life.py");
        }
        Stream.of(Options.REPORT, Options.CSV)
                .flatMap(output -> options.get(output).stream())
                .forEach(file -> JUnitReport.refuseToOverwrite(file, JUnitReport.filesIn(code.paths(), null)));
        ConformRequest request =
                ConformRequest.of(options, new InputFilter(List.of(), List.of()), ConformRequest::asFlag);
        boolean asJson = options.isOn(Options.JSON);
        Consumer<String> say = asJson ? terminal::note : terminal::print;
        List<Submissions.Row> rows = new ArrayList<>();
        Consumer<Submissions.Row> sink = row -> {
            rows.add(row);
            if (asJson) {
                terminal.write(ConformJson.line(row));
            } else if (each.isPresent()) {
                showBriefly(row, terminal);
            } else {
                show(row.ruling(), terminal);
            }
        };
        Optional<Ruling> unbuilt = each.isPresent() ? Optional.empty() : request.build(code.name(), HERE);
        if (unbuilt.isPresent()) {
            sink.accept(new Submissions.Row(code.name(), unbuilt.get()));
            return finish(new Gradebook(rows), options, terminal);
        }
        // Each submission's method is opened in its own folder.
        boolean opens = code.isGiven() && !(code.isMethod() && each.isPresent());
        try (ConformTask task = new ConformTask(request, opens ? code.opener(HERE) : null)) {
            Submissions submissions = each.isPresent() ? new Submissions(request, code, each.get()) : null;
            (opens || submissions == null ? task.description() : List.of("Testing " + code.name())).forEach(say);
            if (folder.isPresent()) {
                task.save(folder.get());
                say.accept("Saved in " + folder.get());
            }
            if (submissions != null) {
                submissions.run(options.settings(), terminal, sink);
            } else if (code.isGiven()) {
                // In JSON, a program that cannot be started is a result like any other.
                String name = code.words().get(0);
                sink.accept(new Submissions.Row(
                        code.name(),
                        asJson
                                ? Problem.attempt(
                                        name,
                                        () -> task.run(terminal),
                                        problem -> request.notRun(name, problem, "cannot-start", List.of()))
                                : task.run(terminal)));
            }
        }
        return finish(new Gradebook(rows), options, terminal);
    }

    private static void show(Ruling ruling, Terminal terminal) {
        terminal.print(ruling.explanation());
        ruling.failures().forEach(line -> terminal.printMarked(false, line));
        ruling.caveat().ifPresent(terminal::print);
        if (ruling.status() != Status.DONE) {
            terminal.print("By group: " + ruling.groupsLine());
        }
        terminal.print(Verdict.counts(ruling.verdicts()));
    }

    private static void showBriefly(Submissions.Row row, Terminal terminal) {
        Optional<String> finding = row.ruling().finding();
        terminal.printMarked(
                finding.isEmpty(),
                row.program() + finding.map(text -> ": " + text).orElse(""));
    }

    private static Status finish(Gradebook results, OptionValues options, Terminal terminal) throws IOException {
        boolean isClass = options.get(Options.EACH).isPresent();
        if (isClass && options.isOn(Options.JSON)) {
            terminal.note(results.summary());
        } else if (isClass) {
            terminal.print("");
            terminal.print(results.table());
            terminal.print(results.summary());
        }
        if (options.get(Options.CSV).isPresent() && !results.rows().isEmpty()) {
            results.writeCsv(options.require(Options.CSV));
        }
        if (options.get(Options.REPORT).isPresent() && !results.rows().isEmpty()) {
            JUnitReport.write(
                    options.require(Options.REPORT),
                    results.rows().stream()
                            .map(row -> JUnitReport.element(
                                    "lifekit.conform" + (isClass ? "." + row.program() : ""),
                                    row.ruling().verdicts()))
                            .toList());
        }
        return results.status();
    }
}
