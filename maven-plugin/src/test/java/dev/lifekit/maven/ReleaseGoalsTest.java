package dev.lifekit.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.Objects;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Node;

/**
 * The goals and parameters of every release, on which POMs rely, checked against the built plugin's descriptor. A later
 * version may add to them, but no row may be changed or removed. Read-only parameters are internal, and are left out.
 */
class ReleaseGoalsTest {
    private static Node plugin;

    @BeforeAll
    static void readDescriptor() throws Exception {
        plugin = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new File("target/classes/META-INF/maven/plugin.xml"))
                .getDocumentElement();
    }

    @Test
    void thePluginKeepsItsNames() throws XPathExpressionException {
        assertThat(text(plugin, "groupId")).isEqualTo("dev.lifekit");
        assertThat(text(plugin, "artifactId")).isEqualTo("lifekit-maven-plugin");
        assertThat(text(plugin, "goalPrefix")).isEqualTo("lifekit");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "convert, generate-resources",
        "evolve, generate-resources",
        "verify, test",
        "update, ''",
        "help, ''",
        "conform, test",
        "catalogue, prepare-package"
    })
    void goalsKeepTheirPhasesAndNeedNothingNew(String name, String phase) throws XPathExpressionException {
        Node goal = goal(name);

        assertThat(text(goal, "phase")).as("default phase").isEqualTo(phase);
        assertThat(text(goal, "requiresProject")).as("needs a POM").isEqualTo("false");
        assertThat(text(goal, "threadSafe")).as("is thread-safe").isEqualTo("true");
        assertThat(text(goal, "parameters/parameter[required='true' and editable='true']/name"))
                .as("a required parameter")
                .isEmpty();
    }

    @ParameterizedTest(name = "{0} of {4}")
    @CsvSource(delimiter = '|', textBlock = """
            # parameter       | type    | property                  | default | goals
            edges             | String  | lifekit.edges             |         | convert evolve verify update
            engine            | String  | lifekit.engine            | auto    | convert evolve verify update
            excludes          | List    | lifekit.excludes          |         | convert evolve verify update
            from              | String  | lifekit.from              |         | convert evolve verify update
            includes          | List    | lifekit.includes          |         | convert evolve verify update
            input             | File    | lifekit.input             |         | convert evolve verify update
            maxComments       | String  | lifekit.maxComments       | 4m      | convert evolve verify update
            maxInput          | String  | lifekit.maxInput          | 512m    | convert evolve verify update
            maxMemory         | String  | lifekit.maxMemory         |         | convert evolve verify update
            maxNesting        | String  | lifekit.maxNesting        | 64      | convert evolve verify update
            rule              | String  | lifekit.rule              |         | convert evolve verify update
            skip              | boolean | lifekit.skip              | false   | convert evolve verify update
            strict            | boolean | lifekit.strict            | false   | convert evolve verify update
            threads           | String  | lifekit.threads           |         | convert evolve verify update
            timeout           | String  | lifekit.timeout           | 60s     | convert evolve verify update
            maxOutput         | String  | lifekit.maxOutput         | 512m    | convert evolve update
            generations       | String  | lifekit.generations       |         | evolve verify update
            cellSize          | String  | lifekit.cellSize          |         | convert evolve
            output            | String  | lifekit.output            |         | convert evolve
            to                | String  | lifekit.to                |         | convert evolve
            match             | String  | lifekit.match             |         | verify update
            every             | String  | lifekit.every             |         | evolve
            detail            | boolean | detail                    | false   | help
            goal              | String  | goal                      |         | help
            indentSize        | int     | indentSize                | 2       | help
            lineLength        | int     | lineLength                | 80      | help
            actual            | File    | lifekit.actual            |         | verify
            expected          | File    | lifekit.expected          |         | verify
            mavenTestSkip     | boolean | maven.test.skip           | false   | verify
            report            | File    | lifekit.report            |         | verify
            skipTests         | boolean | skipTests                 | false   | verify
            testFailureIgnore | boolean | maven.test.failure.ignore | false   | verify
            # Release 1.1.0 added these.
            all               | boolean | lifekit.all               | false   | catalogue convert evolve
            bound             | String  | lifekit.bound             |         | catalogue
            cells             | String  | lifekit.cells             |         | catalogue conform convert evolve update verify
            command           | Command | lifekit.command           |         | conform verify
            coordinates       | String  | lifekit.coordinates       | 64      | conform
            crop              | String  | lifekit.crop              |         | convert evolve
            edges             | String  | lifekit.edges             |         | catalogue conform
            engine            | String  | lifekit.engine            | auto    | catalogue
            excludes          | List    | lifekit.excludes          |         | catalogue
            fit               | String  | lifekit.fit               |         | convert evolve
            flip              | String  | lifekit.flip              |         | convert evolve
            follow            | boolean | lifekit.follow            | false   | evolve
            format            | String  | lifekit.format            |         | conform verify
            fps               | String  | lifekit.fps               |         | evolve
            from              | String  | lifekit.from              |         | catalogue
            generations       | String  | lifekit.generations       | 1       | conform
            header            | String  | lifekit.header            |         | conform verify
            includes          | List    | lifekit.includes          |         | catalogue
            input             | File    | lifekit.input             |         | catalogue
            mavenTestSkip     | boolean | maven.test.skip           | false   | conform
            maxComments       | String  | lifekit.maxComments       | 4m      | catalogue
            maxInput          | String  | lifekit.maxInput          | 512m    | catalogue
            maxMemory         | String  | lifekit.maxMemory         |         | catalogue
            maxNesting        | String  | lifekit.maxNesting        | 64      | catalogue
            maxSize           | String  | lifekit.maxSize           |         | conform
            method            | String  | lifekit.method            |         | conform verify
            move              | String  | lifekit.move              |         | convert evolve
            output            | File    | lifekit.output            |         | catalogue
            plot              | File    | lifekit.plot              |         | evolve
            report            | File    | lifekit.report            |         | conform
            rotate            | String  | lifekit.rotate            |         | convert evolve
            rule              | String  | lifekit.rule              |         | catalogue conform
            rules             | File    | lifekit.rules             |         | catalogue convert evolve update verify
            seed              | String  | lifekit.seed              |         | conform
            separator         | String  | lifekit.separator         |         | conform verify
            size              | String  | lifekit.size              |         | conform
            skip              | boolean | lifekit.skip              | false   | catalogue conform
            skipTests         | boolean | skipTests                 | false   | conform
            square            | boolean | lifekit.square            | false   | conform
            stats             | String  | lifekit.stats             |         | evolve
            strict            | boolean | lifekit.strict            | false   | catalogue
            testFailureIgnore | boolean | maven.test.failure.ignore | false   | conform
            threads           | String  | lifekit.threads           |         | catalogue
            timeout           | String  | lifekit.timeout           | 10s     | conform
            timeout           | String  | lifekit.timeout           | 60s     | catalogue
            view              | String  | lifekit.view              |         | convert evolve
            """)
    void goalsKeepTheirParameters(String name, String type, String property, String defaultValue, String goals)
            throws XPathExpressionException {
        for (String goalName : goals.split(" ", -1)) {
            Node goal = goal(goalName);
            Node parameter = find(goal, "parameters/parameter[name='" + name + "']");

            assertThat(text(parameter, "editable"))
                    .as("editable in %s", goalName)
                    .isEqualTo("true");
            assertThat(text(parameter, "type").replaceFirst(".*\\.", ""))
                    .as("type in %s", goalName)
                    .isEqualTo(type);
            assertThat(text(goal, "configuration/" + name))
                    .as("property in %s", goalName)
                    .isEqualTo("${" + property + "}");
            assertThat(text(goal, "configuration/" + name + "/@default-value"))
                    .as("default in %s", goalName)
                    .isEqualTo(Objects.requireNonNullElse(defaultValue, ""));
        }
    }

    private static Node goal(String name) throws XPathExpressionException {
        return find(plugin, "mojos/mojo[goal='" + name + "']");
    }

    private static Node find(Node parent, String path) throws XPathExpressionException {
        Node found = (Node) XPathFactory.newInstance().newXPath().evaluate(path, parent, XPathConstants.NODE);
        assertThat(found).as("%s %s", text(parent, "goal"), path).isNotNull();
        return found;
    }

    /** The text at a path, which is empty if nothing is there. */
    private static String text(Node parent, String path) throws XPathExpressionException {
        return XPathFactory.newInstance().newXPath().evaluate(path, parent);
    }
}
