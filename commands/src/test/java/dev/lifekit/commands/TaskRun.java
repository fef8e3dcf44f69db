package dev.lifekit.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.commands.catalogue.CatalogueTask;
import dev.lifekit.commands.combine.CombineTask;
import dev.lifekit.commands.conform.ConformRequest;
import dev.lifekit.commands.conform.ConformTask;
import dev.lifekit.commands.convert.ConvertRequest;
import dev.lifekit.commands.convert.ConvertTask;
import dev.lifekit.commands.convert.Tally;
import dev.lifekit.commands.diff.DiffTask;
import dev.lifekit.commands.inspect.Inspection;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.options.Values;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.OutputNames;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.commands.update.UpdateTask;
import dev.lifekit.commands.verify.VerifyTask;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The least front end that can drive every task, for {@link Workspace}. */
final class TaskRun {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final StringBuilder err = new StringBuilder();
    private final List<String> operands = new ArrayList<>();
    private final Sources sources;
    private OptionValues options;

    TaskRun(String input) {
        sources = new Sources(operands, new ByteArrayInputStream(input.getBytes(UTF_8)), any -> true);
    }

    String out() {
        return out.toString(UTF_8);
    }

    String err() {
        return err.toString();
    }

    Status run(List<String> words) {
        try {
            parse(words);
            return Problem.attempt(words.get(0), this::dispatch, this::report);
        } catch (BadRequest e) {
            return report(Problem.badInput(e.getMessage()));
        }
    }

    private void parse(List<String> words) {
        CommandName command = Values.choice(words.get(0), CommandName.class);
        options = OptionValues.ofFlags(command);
        for (Iterator<String> rest = words.listIterator(1); rest.hasNext(); ) {
            String word = rest.next();
            if (word.equals("--")) {
                rest.forEachRemaining(operands::add);
            } else if (word.startsWith("-") && word.length() > 1) {
                Option<?> option = Options.of(command).stream()
                        .filter(each -> word.equals("--" + each.name()) || word.equals("-" + each.letter()))
                        .findFirst()
                        .orElseThrow();
                options = options.withText(option, option.isSwitch() ? "true" : rest.next());
            } else {
                operands.add(word);
            }
        }
    }

    private Status dispatch() throws IOException {

        return switch (options.command()) {
            case CONVERT, EVOLVE -> convert();
            case COMBINE -> combine();
            case DIFF -> diff();
            case VERIFY -> verify();
            case UPDATE -> update();
            case INFO -> inspect(Inspection.identifying(options, sources));
            case ANALYSE -> inspect(Inspection.analysing(options, sources));
            case CATALOGUE -> catalogue();
            default -> conform();
        };
    }

    private Status convert() {
        ConvertRequest request =
                ConvertRequest.of(options, sources, options.get(Options.OUTPUT), new OutputNames(Path.of(""), out));
        Tally tally = new ConvertTask(request).run(Progress.NONE, each -> report(each.warnings(), each.problem()));
        report(tally.warnings(), null);
        err.append(tally.isBatch() ? tally.summary() + "\n" : "");
        return tally.status();
    }

    private Status combine() {
        OutputFiles.Outcome outcome = new CombineTask(options, sources, new OutputNames(Path.of(""), out)).run();
        report(outcome.shortfalls().warnings(false), null);
        return report(outcome.warnings(), outcome.problem());
    }

    private Status diff() throws IOException {
        DiffTask task = new DiffTask(options, sources);
        List<Verdict> verdicts = new ArrayList<>();
        task.run(Progress.NONE, outcome -> verdicts.add(outcome.verdict()));
        print(verdicts, task.skippedNote());
        return verdicts.stream().map(Verdict::status).reduce(Status.DONE, Status::worst);
    }

    private Status verify() throws IOException {
        VerifyTask task = VerifyTask.withFlags(options, sources);
        options.get(Options.REPORT).ifPresent(file -> task.checkReportFile(file, Stream.of()));
        var report = task.run(null, Progress.NONE, verdict -> {});
        report(report.warnings(), null);
        print(report.verdicts(), report.notes());
        return Verdict.worstOf(report.verdicts());
    }

    private Status update() {
        var report = UpdateTask.run(options, sources, Progress.NONE, each -> {
            report(each.warnings(), each.problem());
            each.announcement().ifPresent(this::print);
        });
        print(report.summary());
        return report.status();
    }

    private <T> Status inspect(Inspection<T> task) {
        List<Status> statuses = new ArrayList<>();
        task.run(Progress.NONE, each -> {
            statuses.add(report(each.file() == null ? List.of() : each.file().warnings(), each.problem()));
            print(each.input().name() + (each.answer() == null ? "" : ": " + each.answer()));
        });
        print(Words.count(task.size(), "input") + task.skippedNote());
        return statuses.stream().reduce(Status.DONE, Status::worst);
    }

    private Status catalogue() throws IOException {
        CatalogueTask.Report report = new CatalogueTask(options, sources, options.require(Options.SITE))
                .run(Progress.NONE, problem -> report(problem));
        print(report.summary());
        return report.status();
    }

    private Status conform() throws IOException {
        options.get(Options.REPORT)
                .ifPresent(file -> JUnitReport.refuseToOverwrite(file, JUnitReport.filesIn(operands, null)));
        try (ConformTask task = new ConformTask(
                ConformRequest.of(options, new InputFilter(List.of(), List.of()), ConformRequest::asFlag), null)) {
            task.save(options.require(Options.SAVE));
            return Status.DONE;
        }
    }

    private void print(List<Verdict> verdicts, String notes) throws IOException {
        for (Verdict verdict : verdicts) {
            if (verdict.isPass() || verdict.status() == Status.CHECK_FAILED) {
                print((verdict.isPass() ? "ok   " : "FAIL ") + verdict.summary());
                verdict.details().forEach(this::print);
            } else {
                report(Problem.badInput(verdict.summary()));
            }
        }
        long passed = verdicts.stream().filter(Verdict::isPass).count();
        print(Words.count(verdicts.size(), "check") + ": " + passed + " passed, " + (verdicts.size() - passed)
                + " failed" + notes);
        if (options.get(Options.REPORT).isPresent()) {
            JUnitReport.write(options.require(Options.REPORT), List.of(JUnitReport.element("suite", verdicts)));
        }
    }

    private void print(String line) {
        out.writeBytes((Escapes.line(line) + "\n").getBytes(UTF_8));
    }

    private Status report(List<?> warnings, Problem problem) {
        warnings.forEach(warning -> err.append("warning: ").append(warning).append('\n'));
        return problem == null ? Status.DONE : report(problem);
    }

    private Status report(Problem problem) {
        err.append("error: ").append(Escapes.line(problem.message())).append('\n');
        return problem.status();
    }
}
