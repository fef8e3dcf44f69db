package dev.lifekit.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the code to the layout that docs/architecture.md describes. */
class ArchitectureTest {
    /** A package may use only those before it. The empty name is {@code dev.lifekit} itself. */
    private static final List<String> CORE = List.of(
            "internal.limits",
            "internal.tree",
            "internal.rule",
            "internal.engine",
            "internal.engine.threads",
            "internal.engine.kernel",
            "internal.engine.tiles",
            "internal.engine.hashlife",
            "internal.engine.select",
            "internal.analysis",
            "internal.analysis.fate",
            "internal.bridge",
            "",
            "internal.compare");

    /** A star stands for all the other packages there: those of the formats, and those of the commands. */
    private static final List<String> ABOVE_CORE = List.of(
            "internal.wording",
            "internal.formats.text",
            "internal.formats.files",
            "internal.formats",
            "internal.formats.read",
            "internal.formats.write",
            "internal.formats.comments",
            "internal.formats.table",
            "internal.formats.*",
            "internal.formats.detect",
            "internal.formats.input",
            "internal.formats.save",
            "formats",
            "internal.batch",
            "internal.testing",
            "internal.testing.compare",
            "internal.testing.program",
            "internal.testing.wiring",
            "internal.testing.method",
            "internal.testing.golden",
            "internal.testing.conform",
            "internal.testing.files",
            "testing",
            "junit",
            "commands.options",
            "commands.report",
            "commands.output",
            "commands.evolve",
            "commands.*",
            "maven",
            "cli");

    /** These reach into an exported class above them, which hands them what it may not export. */
    private static final List<String> ACCESSORS = List.of("Trees", "Rules", "Access");

    /** Exported values that depend on nothing, and that the code behind them makes. */
    private static final List<String> VALUES = List.of("LimitException", "Kind", "Warning", "PatternFormatException");

    private static final List<String> ORDER =
            Stream.concat(CORE.stream(), ABOVE_CORE.stream()).toList();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.lifekit");

    private static String layer(JavaClass type) {
        String name = type.getBaseComponentType().getPackageName().replaceFirst("^dev\\.lifekit\\.?", "");
        return ORDER.contains(name) ? name : name.replaceFirst("\\w+$", "*");
    }

    private static Stream<Dependency> usesBy(List<String> layers) {
        return CLASSES.stream()
                .filter(type -> layers.contains(layer(type)))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream());
    }

    @Test
    void importsPointOneWay() {
        assertThat(CLASSES.stream().map(ArchitectureTest::layer).distinct()).containsExactlyInAnyOrderElementsOf(ORDER);
        assertThat(usesBy(ORDER)
                        .filter(use -> use.getTargetClass()
                                .getBaseComponentType()
                                .getName()
                                .startsWith("dev.lifekit"))
                        .filter(use -> !VALUES.contains(use.getTargetClass().getSimpleName()))
                        .filter(use -> !ACCESSORS.contains(use.getOriginClass().getSimpleName())))
                .allMatch(use ->
                        ORDER.indexOf(layer(use.getTargetClass())) <= ORDER.indexOf(layer(use.getOriginClass())));
    }

    @Test
    void formatsCommandsAndFrontEndsKnowNothingOfEachOther() {
        assertThat(usesBy(List.of("internal.formats.*", "commands.*"))
                        .filter(use -> layer(use.getTargetClass()).equals(layer(use.getOriginClass()))))
                .allMatch(use -> use.getTargetClass()
                        .getBaseComponentType()
                        .getPackageName()
                        .equals(use.getOriginClass().getPackageName()));
        assertThat(usesBy(List.of("cli")))
                .noneMatch(use -> layer(use.getTargetClass()).equals("maven"));
    }

    @Test
    void theFrontEndsReachNoFormatButThroughTheList() {
        assertThat(usesBy(List.of("cli", "maven")).map(use -> layer(use.getTargetClass())))
                .doesNotContain("internal.formats.*", "internal.tree", "internal.bridge");
    }

    @Test
    void coreTouchesNoFileAndNoLibrary() {
        assertThat(usesBy(CORE).map(use -> use.getTargetClass().getName()).distinct())
                .noneMatch(name ->
                        name.matches("(java\\.nio\\.file|java\\.io\\.(File|Print)|java\\.net|org\\.apache|com\\.).*"));
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        assertThat(usesBy(ORDER.subList(0, ORDER.size() - 1)).map(Dependency::getDescription))
                .noneMatch(use -> use.matches(".*<java\\.lang\\.System\\.(out|err|exit).*"));
    }

    /** Each of these is a promise for good, so adding one should take a second thought. */
    @Test
    void theExportedTypesAreThese() {
        assertThat(CLASSES.stream()
                        .filter(type ->
                                List.of("", "formats", "testing", "junit").contains(layer(type))
                                        && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .map(JavaClass::getSimpleName))
                .containsExactlyInAnyOrder(
                        "Analysis",
                        "Measures",
                        "Fate",
                        "ObjectCount",
                        "Bounds",
                        "Cells",
                        "Builder",
                        "RunVisitor",
                        "CellVisitor",
                        "Edges",
                        "Evolution",
                        "Identity",
                        "Kind",
                        "Life",
                        "LifePattern",
                        "LimitException",
                        "Kind",
                        "Topology",
                        "Match",
                        "Rule",
                        "States",
                        "Stepper",
                        "Engine",
                        "Format",
                        "PatternFile",
                        "PatternFiles",
                        "PatternFormatException",
                        "PatternReader",
                        "PatternWriter",
                        "Warning",
                        "Check",
                        "Conformance",
                        "ConformanceReport",
                        "StepFunction",
                        "GoldenSuite",
                        "PatternDiff",
                        "LifeAssertions",
                        "GoldenSource",
                        "LifeTests");
    }
}
