package dev.lifekit.maven;

import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.UserCode;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.internal.testing.method.Jvm;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.BadRequest;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecution;

/** The code that a goal puts under test: a method of the module, or a command that runs in the module's folder. */
final class OwnCode {
    private final LifekitMojo mojo;
    private final String method;
    private final List<String> command;

    OwnCode(LifekitMojo mojo) {
        this.mojo = mojo;
        method = mojo.method == null ? "" : mojo.method.strip();
        command = mojo.command == null ? List.of() : mojo.command.words();
    }

    boolean isGiven() {
        return isMethod() || !command.isEmpty();
    }

    boolean isMethod() {
        return !method.isEmpty();
    }

    /** Whether it is a method whose class is not among those that this module has compiled. */
    boolean isElsewhere() {
        return isMethod() && !method.contains(".py#") && !new TestClassPath(mojo).hasOwnClass(className());
    }

    /** The files that a command names, which a report must not overwrite. */
    Stream<Path> files() {
        return JUnitReport.filesIn(command, mojo.module().toFile());
    }

    ProgramUnderTest.Opener opener(OptionValues options) {
        if (isMethod() != command.isEmpty()) {
            throw new BadRequest(
                    "expected either <method>com.acme.Life#step</method> or <command>python3 life.py</command>, found "
                            + (isMethod() ? "both" : "neither"));
        }
        return UserCode.of(options, isMethod() ? List.of() : commandInModule()).opener(mojo.module(), this::jvm);
    }

    private Jvm jvm() {
        TestClassPath classPath = new TestClassPath(mojo);
        List<Path> entries = classPath.entries();
        if (mojo.call.getSource() == MojoExecution.Source.CLI && classPath.isOlderThanSources(entries, className())) {
            throw new BadRequest(
                    "the sources have changed since they were compiled; run: mvn test-compile lifekit:" + mojo.goal());
        }
        return new TestJvm(mojo).on(entries);
    }

    private String className() {
        return method.split("[#:]", 2)[0];
    }

    /** Windows looks for a program such as {@code bin/life} from Maven's own folder, so it is made absolute. */
    private List<String> commandInModule() {
        List<String> words = new ArrayList<>(command);
        File program = new File(words.get(0));
        if (program.getParent() != null && !program.isAbsolute()) {
            words.set(0, new File(mojo.module().toFile(), words.get(0)).getPath());
        }
        return words;
    }
}
