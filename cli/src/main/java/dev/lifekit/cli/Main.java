package dev.lifekit.cli;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.engine.kernel.VectorSupport;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** The entry point. */
public final class Main {
    private static final int OWN_FAULT = 4;
    private static final int INTERRUPTED = 130;

    private static final Map<String, String> OTHER_SPELLINGS = Map.of("analyze", "analyse", "catalog", "catalogue");

    private Main() {}

    /**
     * Runs a command and exits.
     *
     * @param args the command and its arguments
     */
    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        VectorSupport.loadModuleWith(Main::loadVectorModule);
        String scratch = System.getProperty(Rehearsal.PROPERTY);
        Terminal terminal = Terminal.ofProcess();
        System.exit(scratch == null ? run(List.of(args), terminal) : Rehearsal.run(Path.of(scratch), terminal));
    }

    /** Uses a JDK internal that the jar's manifest opens. If that fails, the plain kernel carries on. */
    private static void loadVectorModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load the vector module", e);
        }
    }

    static int run(List<String> args, Terminal terminal) {
        try {
            Status status = Problem.attempt(
                    args.isEmpty() ? "lifekit" : args.get(0), () -> dispatch(args, terminal), problem -> {
                        terminal.error(problem.message());
                        return problem.status();
                    });
            return status.exitCode();
        } catch (BadRequest e) {
            terminal.error(String.valueOf(e.getMessage()));
            e.details().forEach(terminal::note);
        } catch (CancellationException e) {
            return INTERRUPTED;
        } catch (RuntimeException | Error e) {
            terminal.crash(e);
            return OWN_FAULT;
        } finally {
            terminal.clearProgress();
        }
        return Status.BAD_INPUT.exitCode();
    }

    private static Status dispatch(List<String> args, Terminal terminal) throws IOException {
        if (args.isEmpty()) {
            Help.overview().forEach(terminal::note);
            return Status.BAD_INPUT;
        }
        String first = args.get(0);
        if (first.equals("--version")) {
            terminal.print("lifekit "
                    + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)"));
            return Status.DONE;
        }
        if (first.equals("help") || first.equals("--help") || first.equals("-h")) {
            terminal.print(args.size() == 1 ? Help.overview() : Help.of(command(args.get(1))));
            return Status.DONE;
        }
        CommandName command = command(first);
        Arguments arguments = Arguments.parse(command, args.subList(1, args.size()));
        if (arguments.options().isOn(Options.HELP)) {
            terminal.print(Help.of(command));
            return Status.DONE;
        }
        return Command.of(command).run(arguments, terminal);
    }

    private static CommandName command(String name) {
        for (CommandName command : CommandName.values()) {
            if (command.toString().equals(OTHER_SPELLINGS.getOrDefault(name, name))) {
                return command;
            }
        }
        Optional<String> meant = Words.closest(
                name,
                Stream.concat(
                                Stream.of(CommandName.values()).map(CommandName::toString),
                                Stream.of("--help", "--version"))
                        .toList());
        throw new BadRequest("unknown command " + Escapes.quote(name)
                + meant.map(word -> "; did you mean " + word + "?").orElse("; see lifekit --help"));
    }
}
