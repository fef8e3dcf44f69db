package dev.lifekit.internal.testing.method;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The JVM in which a user's method is to run.
 *
 * @param java the program that starts it
 * @param options such as an agent that records coverage
 */
public record Jvm(String java, List<String> options, List<Path> classPath) {
    /** The program that started this JVM. */
    public static String ownJava() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Writes the jar that starts a {@link MethodHost} into a folder. Its manifest holds the class path, which may be too long for a command. */
    List<String> commandIn(Path folder) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Boot.class.getName());
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        classPath.stream().map(Jvm::address).collect(Collectors.joining(" ")));
        Path jar = folder.resolve("boot.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream boot = Objects.requireNonNull(Boot.class.getResourceAsStream("Boot.class"))) {
            out.putNextEntry(new JarEntry(Boot.class.getName().replace('.', '/') + ".class"));
            boot.transferTo(out);
        }
        // Preview features do no harm to code that has none, and code that opens a window must not do so for each case.
        // An exception that is thrown often would lose its stack, and so the line to show.
        return Stream.of(
                        List.of(
                                java,
                                "-ea",
                                "--enable-preview",
                                "-Djava.awt.headless=true",
                                "-XX:-OmitStackTraceInFastThrow"),
                        options,
                        List.of("-jar", jar.toString(), folder.toString()),
                        ownJars())
                .flatMap(List::stream)
                .toList();
    }

    private static String address(Path entry) {
        return entry.toAbsolutePath().toUri().toASCIIString();
    }

    private static List<String> ownJars() {
        return Jvm.class.getClassLoader() instanceof URLClassLoader plugin
                ? Stream.of(plugin.getURLs()).map(URL::toString).toList()
                : Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(entry -> address(Path.of(entry)))
                        .toList();
    }
}
