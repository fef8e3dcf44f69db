package dev.lifekit.commands.options;

import dev.lifekit.Rule;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.conform.ProgramSpec;
import dev.lifekit.internal.testing.method.ForkedMethod;
import dev.lifekit.internal.testing.method.Jvm;
import dev.lifekit.internal.testing.method.PythonFunction;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.ProcessUnderTest;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.testing.wiring.Hints;
import dev.lifekit.internal.wording.BadRequest;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The code that a command puts under test: a program, a Java method or a Python function.
 *
 * @param words the program's command; or else the method, and then the entries of its class path
 */
public record UserCode(OptionValues options, boolean isMethod, List<String> words) {
    private static final String FOLDER = "{dir}";

    /** There are no words if neither a command nor a method is given. */
    public static UserCode of(OptionValues options, List<String> command) {
        Optional<String> method = options.get(Options.METHOD).map(String::strip).filter(name -> !name.isEmpty());
        if (method.isPresent() && !command.isEmpty()) {
            throw new BadRequest(
                    "expected either " + options.label(Options.METHOD) + " or a program's command, found both");
        }
        for (Option<String> option : List.of(Options.CLASSPATH, Options.CREATE, Options.SET, Options.READ)) {
            if (method.isEmpty() && options.given(option).isPresent()) {
                throw new BadRequest(options.label(option) + " goes with " + options.label(Options.METHOD));
            }
        }
        if (options.isOn(Options.ANIMATES) && (method.isPresent() || job(options) != Job.STEP)) {
            throw new BadRequest(options.label(Options.ANIMATES) + " is for a program that steps");
        }
        Stream<String> classPath =
                options.get(Options.CLASSPATH).stream().flatMap(path -> Stream.of(path.split(File.pathSeparator, -1)));
        return new UserCode(
                options,
                method.isPresent(),
                method.isEmpty()
                        ? command
                        : Stream.concat(method.stream(), classPath).toList());
    }

    public static Job job(OptionValues options) {
        if (options.get(Options.READS).isPresent()
                && options.get(Options.WRITES).isPresent()) {
            throw new BadRequest("expected " + options.label(Options.READS) + " or " + options.label(Options.WRITES)
                    + ", found both");
        }
        return options.get(Options.READS).isPresent()
                ? Job.READ
                : options.get(Options.WRITES).isPresent() ? Job.WRITE : Job.STEP;
    }

    /** The boards that the user says the code takes. */
    public static Limits limits(OptionValues options) {
        Limits limits;
        try {
            limits = options.get(Options.SIZE)
                    .map(size -> Limits.NONE.withSize(size.rows(), size.columns()))
                    .orElse(Limits.NONE);
        } catch (Refusal e) {
            throw new BadRequest(options.label(Options.SIZE) + ": " + e.getMessage());
        }
        limits = options.get(Options.MAX_SIZE).map(limits::withMaxSide).orElse(limits);
        limits = options.isOn(Options.SQUARE) ? limits.withSquareOnly() : limits;
        return options.get(Options.COORDINATES).equals(Optional.of(Integer.SIZE))
                ? limits.with32BitCoordinates()
                : limits;
    }

    public boolean isGiven() {
        return !words.isEmpty();
    }

    public boolean isJavaMethod() {
        return isMethod && !PythonFunction.isNamedBy(words.get(0));
    }

    /** What a report calls it. */
    public String name() {
        return isMethod ? words.get(0) : String.join(" ", words);
    }

    /** The words that may be names of files. */
    public List<String> paths() {
        return isMethod
                ? words.stream().map(word -> word.replaceFirst("#[^#/]*+$", "")).toList()
                : words;
    }

    public boolean namesFolder() {
        return words.stream().anyMatch(word -> word.contains(FOLDER));
    }

    /** The code of one submission, with its folder in the place of {@code {dir}}. */
    public UserCode of(String folder) {
        return new UserCode(
                options,
                isMethod,
                words.stream().map(word -> word.replace(FOLDER, folder)).toList());
    }

    /** Runs it in a folder. A Java method has the class path that was given, or else that folder. */
    public ProgramUnderTest.Opener opener(Path folder) {
        return opener(
                folder,
                () -> new Jvm(
                        Jvm.ownJava(),
                        List.of(),
                        words.size() == 1
                                ? List.of(folder)
                                : words.stream()
                                        .skip(1)
                                        .flatMap(entry -> entries(folder, entry))
                                        .toList()));
    }

    public ProgramUnderTest.Opener opener(Path folder, Supplier<Jvm> jvm) {
        if (!isMethod) {
            return ProcessUnderTest.opener(words, folder, options.isOn(Options.ANIMATES));
        }
        Hints hints = new Hints(
                job(options),
                options.get(Options.READS).or(() -> options.get(Options.WRITES)).orElse(Hints.NONE.format()),
                options.get(Options.CREATE).orElse(""),
                options.get(Options.SET).orElse(""),
                options.get(Options.READ).orElse(""),
                options.get(Options.CELLS),
                limits(options),
                options.get(Options.RULE)
                        .map(Rule::onPlane)
                        .filter(ProgramSpec::suits)
                        .orElse(Rule.LIFE));
        return isJavaMethod()
                ? ForkedMethod.opener(name(), hints, jvm.get(), folder)
                : PythonFunction.opener(name(), hints, folder);
    }

    /** As for Java itself, a star stands for the jars of a folder. */
    private static Stream<Path> entries(Path folder, String entry) {
        if (!entry.endsWith("*")) {
            return Stream.of(folder.resolve(entry));
        }
        File[] jars = folder.resolve(entry.substring(0, entry.length() - 1))
                .toFile()
                .listFiles((parent, name) -> name.endsWith(".jar"));
        return jars == null ? Stream.of() : Stream.of(jars).sorted().map(File::toPath);
    }
}
