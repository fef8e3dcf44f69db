package dev.lifekit.cli;

import dev.lifekit.commands.diff.DiffTask;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import java.util.ArrayList;
import java.util.List;

/** {@code diff}. */
final class DiffCommand implements Command {
    @Override
    public String help() {
        return """
                Compares two patterns, or two folders of them, and explains a mismatch.

                Usage: lifekit diff A B [--match MODE] [--any-phase] [-o PICTURE]

                Cells that only A has are missing, and those that only B has are extra. Folders are
                compared name by name, whatever the formats. It exits with 0 if all match, and else 1.

                Each pair is ok or FAIL. A cell is missing, extra or in the wrong state. The likely cause is a shift,
                a rotation, a mirroring, swapped rows and columns, or a nearby generation.

                FLAGS

                Examples:
                  lifekit diff gun.rle gun.cells
                  lifekit diff ship.rle apgcode:xq4_6frc --match symmetry --any-phase
                  lifekit diff collection converted
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        DiffTask task = new DiffTask(arguments.options(), arguments.sources(terminal));
        List<Verdict> verdicts = new ArrayList<>();
        task.run(terminal, outcome -> {
            outcome.warnings().forEach(terminal::warn);
            verdicts.add(outcome.verdict().withoutEvidence());
            if (!(task.comparesFolders() && outcome.verdict().isPass())) {
                terminal.show(outcome.verdict());
            }
        });
        if (task.comparesFolders()) {
            terminal.print(Verdict.counts(verdicts) + task.skippedNote());
        }
        return Verdict.worstOf(verdicts);
    }
}
