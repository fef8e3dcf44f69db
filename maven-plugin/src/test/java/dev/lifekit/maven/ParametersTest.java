package dev.lifekit.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.Options;
import java.io.File;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.w3c.dom.Document;

/** Checks the goals' parameters against the one declaration of each option. */
class ParametersTest {
    /** A value for each kind of argument that is not a number or a path. */
    private static final Map<String, String> SAMPLES = Map.ofEntries(
            entry("FORMAT", "rle"),
            entry("RULE", "B36/S23"),
            entry("dead|wrap|none", "wrap"),
            entry("auto|tiles|hashlife", "tiles"),
            entry("MODE", "exact"),
            entry("core|common", "core"),
            entry("'.*'", ".#"),
            entry("ROWSxCOLUMNS", "7x9"),
            entry("32|64", "32"),
            entry("X,Y,W,H", "-1,2,3,4"),
            entry("x|y", "y"),
            entry("x,y|row,col", "row,col"),
            entry("90|180|270", "180"),
            entry("DX,DY", "5,-6"),
            entry("PIXELS", "70"),
            entry("FILE.csv", "table.csv"),
            entry("FILE.svg|png", "chart.png"),
            entry("SIZE", "7m"));

    private static final Pattern DEFAULT_IN_WORDS = Pattern.compile("The default is (\\S+)\\.$");

    static Stream<LifekitMojo> goals() {
        return Stream.of(
                new ConvertMojo(),
                new EvolveMojo(),
                new VerifyMojo(),
                new UpdateMojo(),
                new ConformMojo(),
                new CatalogueMojo());
    }

    private static List<Option<?>> optionsOf(LifekitMojo mojo) {
        return Options.of(mojo.goal()).stream()
                .filter(option -> option.isParameterOf(mojo.goal()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("goals")
    void everyOptionIsAParameterThatReachesTheTask(LifekitMojo mojo) throws IllegalAccessException {
        for (Option<?> option : optionsOf(mojo)) {
            String text = SAMPLES.getOrDefault(option.argument(), "7");
            List<Field> fields = ReflectionSupport.findFields(
                    mojo.getClass(),
                    field -> field.getName().equals(option.camelCaseName()),
                    HierarchyTraversalMode.TOP_DOWN);
            assertThat(fields).as(option.camelCaseName()).hasSize(1);
            Field field = fields.get(0);
            field.set(mojo, option.isSwitch() ? (Object) true : field.getType() == File.class ? new File(text) : text);

            assertThat(mojo.options().given(option).orElseThrow())
                    .as(option.camelCaseName())
                    .isEqualTo(option.parse(option.isSwitch() ? "true" : text));
        }
    }

    @ParameterizedTest
    @MethodSource("goals")
    void eachHasItsPropertyItsDefaultAndALineInTheManual(LifekitMojo mojo) throws Exception {
        Document descriptor = descriptor("plugin.xml");
        XPath xpath = XPathFactory.newInstance().newXPath();
        for (Option<?> option : optionsOf(mojo)) {
            String name = option.camelCaseName();
            String goal = "//mojo[goal='" + mojo.goal() + "']";
            String element = goal + "/configuration/" + name;
            String stated = xpath.evaluate(element + "/@default-value", descriptor);
            // Where giving a value asks for something, as fps asks for an animation, only words can state the default.
            Matcher inWords = DEFAULT_IN_WORDS.matcher(
                    xpath.evaluate(goal + "//parameter[name='" + name + "']/description", descriptor));
            if (stated.isEmpty() && inWords.find()) {
                stated = inWords.group(1);
            }

            assertThat(xpath.evaluate(element, descriptor)).isEqualTo("${lifekit." + name + "}");
            assertThat(Files.readString(Path.of("../docs/maven-plugin.md"))).contains("`" + name + "`");
            assertThat(stated.isEmpty() ? null : (Object) option.parse(stated))
                    .as("the default of %s", name)
                    .isEqualTo(defaultInBuilds(mojo.goal(), option));
        }
    }

    @ParameterizedTest
    @MethodSource("goals")
    void onlyTheGoalsThatCheckOfferTheParametersOfChecks(LifekitMojo mojo) throws Exception {
        boolean checks = mojo instanceof ConformMojo || mojo instanceof VerifyMojo;
        for (String file : List.of("plugin.xml", "dev.lifekit/lifekit-maven-plugin/plugin-help.xml")) {
            Document descriptor = descriptor(file);
            for (Field field : CheckParameters.class.getDeclaredFields()) {
                String path =
                        "boolean(//mojo[goal='%s']//parameter[name='%s'])".formatted(mojo.goal(), field.getName());

                assertThat(XPathFactory.newInstance().newXPath().evaluate(path, descriptor))
                        .as("%s in %s", field.getName(), file)
                        .isEqualTo(String.valueOf(checks));
            }
        }
    }

    private static Document descriptor(String file) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new File("target/classes/META-INF/maven", file));
    }

    private static Object defaultInBuilds(CommandName goal, Option<?> option) {
        if (goal == CommandName.EVOLVE && option.equals(Options.TIMEOUT)) {
            // Nobody is there to interrupt a build, as one would the command.
            return Duration.ofSeconds(60);
        }
        return option.defaultIn(goal).map(Object.class::cast).orElse(option.isSwitch() ? false : null);
    }
}
