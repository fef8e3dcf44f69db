package dev.lifekit.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.Options;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the commands, flags, keys, goals and API that the manual shows to one snapshot. A line that goes from it breaks a
 * promise, and needs an upgrade step in the changelog. The test leaves today's names in {@code target}, to be copied over it.
 */
class PromisedNamesTest {
    private static final String SNAPSHOT = "promised-names.txt";

    private final Set<String> names = new TreeSet<>();

    @Test
    void theNamesAreThoseOfTheSnapshot(@TempDir Path folder) throws Exception {
        addFlags();
        addKeys("info", "rle:x=2,y=1,rule=/2/3 AB!", "--identify");
        addKeys("analyse", "rle:3o!");
        addKeys("conform", "--", folder.resolve("no-program").toString());
        addKeys("conform", "--reads", "rle", "--", folder.resolve("no-program").toString());
        addKeys("conform", "--writes", "rle", "--", folder.resolve("no-program").toString());
        run("catalogue", "rle:3o!", "-o", folder.toString());
        String columns =
                Files.readAllLines(folder.resolve("catalogue.csv")).get(0).substring(1);
        Stream.of(columns.split(",", -1)).forEach(column -> names.add("column catalogue " + column));
        addGoals();
        addApi();
        Files.write(Path.of("target", SNAPSHOT), names);

        assertThat(names).containsExactlyElementsOf(Files.readAllLines(Path.of("src/test/resources", SNAPSHOT)));
    }

    private void addFlags() {
        for (CommandName command : CommandName.values()) {
            for (Option<?> option : Options.of(command)) {
                String letter = option.letter().isEmpty() ? "" : " -" + option.letter();
                names.add(("flag " + command + letter + " --" + option.name() + " " + option.argument()).strip());
            }
        }
    }

    private void addKeys(String command, String... arguments) throws IOException {
        String[] words = Stream.concat(Stream.of(command, "--json"), Stream.of(arguments))
                .toArray(String[]::new);
        try (JsonParser json = new JsonFactory().createParser(run(words))) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.FIELD_NAME && json.currentName().matches("\\p{Alpha}+")) {
                    names.add("key " + command + " " + json.getParsingContext().pathAsPointer());
                }
            }
        }
    }

    private static byte[] run(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(java(), "-cp", System.getProperty("java.class.path"), "dev.lifekit.cli.Main"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .getInputStream()
                .readAllBytes();
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    private void addGoals() throws Exception {
        try (Reader descriptor =
                Files.newBufferedReader(Path.of("../maven-plugin/target/classes/META-INF/maven/plugin.xml"))) {
            Xpp3Dom plugin = Xpp3DomBuilder.build(descriptor);
            for (Xpp3Dom goal : plugin.getChild("mojos").getChildren()) {
                String name = text(plugin, "goalPrefix") + ":" + text(goal, "goal");
                names.add("goal " + name + " phase=" + text(goal, "phase") + " requiresProject="
                        + text(goal, "requiresProject") + " threadSafe=" + text(goal, "threadSafe"));
                for (Xpp3Dom parameter : goal.getChild("parameters").getChildren()) {
                    if (text(parameter, "editable").equals("true")) {
                        Xpp3Dom setting = goal.getChild("configuration").getChild(text(parameter, "name"));
                        names.add("parameter " + name + " " + setting.getName() + " "
                                + text(parameter, "type").replaceFirst(".*\\.", "") + " " + setting.getValue()
                                + " default=" + setting.getAttribute("default-value") + " required="
                                + text(parameter, "required"));
                    }
                }
            }
        }
    }

    private static String text(Xpp3Dom parent, String child) {
        return parent.getChild(child) == null ? "none" : parent.getChild(child).getValue();
    }

    /** The exported members whose names are in the manual. */
    private void addApi() throws IOException {
        Set<String> shown = new HashSet<>();
        try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                Pattern.compile("(?s)```java.*?```|`[^`\n]++`")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(code -> shown.addAll(List.of(code.group().split("\\W++", -1))));
            }
        }
        for (JavaClass type : new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("dev.lifekit")) {
            if (type.getPackageName().matches("dev\\.lifekit(\\.(formats|testing|junit))?")
                    && type.getModifiers().contains(JavaModifier.PUBLIC)) {
                for (JavaMember member : type.getMembers()) {
                    if (member.getModifiers().contains(JavaModifier.PUBLIC) && shown.contains(member.getName())) {
                        names.add("api " + member.getFullName().replaceAll("\\b[a-z]\\w*+\\.", ""));
                    }
                }
            }
        }
    }
}
