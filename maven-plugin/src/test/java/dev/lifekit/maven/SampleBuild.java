package dev.lifekit.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.codehaus.plexus.util.FileUtils;

/** A copy of the build in {@code src/test/sample-build}, on which the script of an invoker project calls goals by name. */
public final class SampleBuild {
    private final Path folder;

    public SampleBuild(File folder) {
        this.folder = folder.toPath();
    }

    public void copyFrom(String original, String version) throws IOException {
        FileUtils.copyDirectoryStructure(new File(original), folder.toFile());
        for (File pom : FileUtils.getFiles(folder.toFile(), "**/pom.xml", null)) {
            Files.writeString(pom.toPath(), Files.readString(pom.toPath()).replace("@project.version@", version));
        }
    }

    /** The text of each pattern outside the build folders. */
    public Map<File, String> sources() throws IOException {
        Map<File, String> texts = new HashMap<>();
        for (File file : FileUtils.getFiles(folder.toFile(), "**/*.rle,**/*.cells", "**/target/**")) {
            texts.put(file, Files.readString(file.toPath()));
        }
        return texts;
    }

    /** Gives some goldens wrong cells. */
    public void spoil(String... names) throws IOException {
        for (String name : names) {
            Files.writeString(folder.resolve(name), name.endsWith(".rle") ? "x = 1, y = 1\no!\n" : "O..\n...\n...\n");
        }
    }

    /** The rows of a plaintext file, with slashes between them. */
    public String rows(String name) throws IOException {
        return Files.readString(folder.resolve(name))
                .replaceAll("(?m)^!.*\\R", "")
                .strip()
                .replaceAll("\\R", "/");
    }

    /** The labels of the runs in a log. */
    public List<String> runs(String log) {
        return found("--- \\w+ in (.*) ---", log);
    }

    /** The commands that a log offers. */
    public List<String> remedies(String log) {
        return found("If the change is right, run: (mvn .*)", log);
    }

    private static List<String> found(String regex, String log) {
        return new ArrayList<>(Pattern.compile(regex)
                .matcher(log)
                .results()
                .map(match -> match.group(1))
                .toList());
    }
}
