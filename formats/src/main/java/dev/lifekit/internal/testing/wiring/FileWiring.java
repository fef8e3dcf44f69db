package dev.lifekit.internal.testing.wiring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.TidyFiles;
import dev.lifekit.internal.testing.program.Traits;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Wires the user's readers and writers of pattern files. */
record FileWiring(Class<?> owner, Hints hints, ObjectMakers makers, Sandbox sandbox) {
    private static final List<Class<?>> SINKS = List.of(
            Writer.class,
            StringWriter.class,
            BufferedWriter.class,
            PrintWriter.class,
            Appendable.class,
            StringBuilder.class,
            OutputStream.class,
            PrintStream.class,
            Path.class,
            File.class);

    /** The largest case fits a board of this size, for a reader that fills one. */
    private static final Sample ROOMY = new Sample(150, 150, Set.of());

    /** Makes a reader's argument from a file. */
    private interface Source {
        Object of(Path file) throws IOException;
    }

    /** A string is the file's text, or else its name. */
    private static Map<String, Source> sourcesFor(Class<?> type) {
        Map<String, Source> sources = new LinkedHashMap<>();
        if (type == String.class || type == CharSequence.class) {
            sources.put("the file's text", Files::readString);
            sources.put("the file's name", Path::toString);
        }
        Map.<Class<?>, Source>of(
                        Path.class, file -> file,
                        File.class, Path::toFile,
                        BufferedReader.class, file -> new BufferedReader(new StringReader(Files.readString(file))),
                        ByteArrayInputStream.class, file -> new ByteArrayInputStream(Files.readAllBytes(file)),
                        Scanner.class, file -> new Scanner(Files.readString(file)),
                        byte[].class, Files::readAllBytes,
                        List.class, Files::readAllLines,
                        String[].class, file -> Files.readAllLines(file).toArray(String[]::new))
                .forEach((given, source) -> {
                    if (type != Object.class && type.isAssignableFrom(given)) {
                        sources.put("", source);
                    }
                });
        return sources;
    }

    /**
     * A reader's result cannot be proven by putting a board in. So it is read in the way that gives the cells of the plainest
     * file, and an object for which there is none is refused.
     */
    Wiring reader(String name) {
        List<Executable> named = Stream.<Executable>concat(
                        Members.methods(owner).stream(), Members.creators(owner).stream())
                .filter(member -> Hints.names(name, member)
                        && member.getParameterCount() == 1
                        && !sourcesFor(member.getParameterTypes()[0]).isEmpty())
                .sorted(Comparator.comparing(Members::isPrivate))
                .toList();
        if (named.isEmpty()) {
            throw new Refusal(owner.getName() + " has no method " + name
                    + " whose one parameter is a String, a Path, a Reader or an InputStream");
        }
        Sample probe = Probes.soup(7, 5);
        List<Wiring> all = new ArrayList<>();
        for (Executable member : named) {
            sourcesFor(member.getParameterTypes()[0])
                    .forEach((note, source) -> receivers(member)
                            .forEach(receiver -> all.addAll(wirings(member, note, source, receiver, probe))));
        }
        byte[] plainest = tidyFile(probe);
        return all.stream()
                .filter(wiring -> sandbox.attempt(() ->
                                probe.hasShapeOf(wiring.view(wiring.start(probe).next(plainest, probe), probe)))
                        .orElse(false))
                .findFirst()
                .or(() -> plain(named.get(0)))
                .orElseThrow(() ->
                        new Refusal("cannot find the cells of the plainest file in what " + Members.label(named.get(0))
                                + " gives. Either it misreads that file, or the getter must be named with read\n"
                                + new String(plainest, UTF_8).strip()));
    }

    private List<Maker> receivers(Executable member) {
        return member instanceof Constructor || Members.isStatic(member)
                ? List.of(Maker.plain("", false, cells -> owner))
                : makers.blanks(owner);
    }

    private List<Wiring> wirings(Executable member, String note, Source source, Maker receiver, Sample probe) {
        Call call = callOf(member, source, receiver);
        return new Viewers(hints, sandbox, probe, member.getName())
                .of(() -> call.start().apply(probe, receiver).next(tidyFile(probe), probe)).stream()
                        .sorted(Comparator.comparing(Viewer::route)
                                .thenComparing(viewer -> viewer.members().contains("int, int")))
                        .map(viewer -> wiringOf(member, note, receiver, call, viewer))
                        .toList();
    }

    /** An array, a list or a set can be read for certain, however wrong its cells are. */
    private Optional<Wiring> plain(Executable member) {
        List<Maker> results = member instanceof Method method
                ? BoardTypes.makers(method.getGenericReturnType(), makers.alphabets())
                : List.of();
        Source source =
                sourcesFor(member.getParameterTypes()[0]).values().iterator().next();
        return results.size() != 1
                ? Optional.empty()
                : receivers(member).stream()
                        .findFirst()
                        .map(receiver -> wiringOf(
                                member,
                                "",
                                receiver,
                                callOf(member, source, receiver),
                                Viewer.plain(
                                        makers.alphabets().marks().get(0),
                                        results.get(0).takesPlane())));
    }

    private Wiring wiringOf(Executable member, String note, Maker receiver, Call call, Viewer viewer) {
        String description = Stream.of(
                        note,
                        viewer.members().isEmpty() ? "" : "read by " + viewer.members(),
                        viewer.isTurned() ? "columns first" : "")
                .reduce(
                        owner.getSimpleName() + "#" + Members.label(member),
                        (all, part) -> Maker.joined(all, "; ", part));
        return new Wiring(new Traits(description, Traits.Takes.PLANE, Limits.NONE, false, 0), receiver, call, viewer);
    }

    /** A reader that returns nothing has filled its own object. */
    private Call callOf(Executable member, Source source, Maker receiver) {
        boolean fillsItself =
                member instanceof Method method && method.getReturnType().isPrimitive();
        return new Call(
                "",
                Optional.empty(),
                false,
                false,
                (first, maker) -> (bytes, cells) -> inFile(hints.format().extension(), file -> {
                    Object instance = receiver.make().apply(ROOMY);
                    Object result = Members.call(member, instance, source.of(Files.write(file, (byte[]) bytes)));
                    return fillsItself ? instance : Members.present(result);
                }));
    }

    private byte[] tidyFile(Sample cells) {
        return TidyFiles.of(hints.format(), cells).getBytes(UTF_8);
    }

    private static Object inFile(String extension, Source work) {
        try {
            Path file = Files.createTempFile("pattern", "." + extension);
            try {
                return work.of(file);
            } finally {
                FileUtils.deleteQuietly(file.toFile());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A string is a file's name if the writer returns no text. */
    static boolean isSink(Method writer, Type type) {
        return SINKS.contains(type)
                || (type == String.class && writer.getReturnType().isPrimitive());
    }

    /** Some parameters of a writer, and the one that it writes to, if it has one. */
    static Set<Integer> withSink(Method writer, Integer... others) {
        return Stream.concat(
                        Stream.of(others),
                        IntStream.range(0, writer.getParameterCount())
                                .filter(i -> isSink(writer, writer.getParameterTypes()[i]))
                                .limit(1)
                                .boxed())
                .collect(Collectors.toSet());
    }

    /** The text that a writer returns, or else writes to the stream or the file that it is given. */
    @SuppressWarnings("UnnecessaryStringBuilder") // The user's code appends to it.
    static Object write(Method writer, Object receiver, Function<Object, Object[]> arguments) {
        Optional<Class<?>> type = Stream.of(writer.getParameterTypes())
                .filter(each -> isSink(writer, each))
                .findFirst();
        if (type.isEmpty()) {
            Object text = Members.present(Members.call(writer, receiver, arguments.apply("")));
            return text instanceof List<?> lines
                    ? lines.stream().map(line -> line + "\n").collect(Collectors.joining())
                    : text.toString();
        }
        return inFile("txt", file -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            StringWriter text = new StringWriter();
            StringBuilder builder = new StringBuilder();
            Object sink = Stream.of(
                            text,
                            new BufferedWriter(text),
                            new PrintWriter(text),
                            builder,
                            bytes,
                            new PrintStream(bytes, true, UTF_8),
                            file,
                            file.toFile(),
                            file.toString())
                    .filter(type.get()::isInstance)
                    .findFirst()
                    .orElseThrow();
            Members.call(writer, receiver, arguments.apply(sink));
            if (sink instanceof Closeable stream) {
                stream.close();
            }
            return text.toString() + builder + bytes.toString(UTF_8) + Files.readString(file);
        });
    }

    /** Reads a writer's text as leniently as any file, since only the wiring is in question here. */
    static Viewer parserOf(Hints hints) {
        return new Viewer("", Viewer.Route.TEXT, false, (text, frame) -> {
            try {
                InputStream bytes = new ByteArrayInputStream((text + "\n").getBytes(UTF_8));
                return Sample.of(PatternInput.read(
                                bytes,
                                "output",
                                ReadOptions.STANDARD.withOverrides((ReadableFormat) hints.format(), null, null))
                        .pattern());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
