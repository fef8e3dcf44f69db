package dev.lifekit.internal.testing.golden;

import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.wording.Words;
import java.util.List;
import java.util.Optional;

/**
 * The files of one folder that share a stem. A sound case has one input, and goldens in order of generation.
 *
 * @param name the stem's path below the suite's folder, with forward slashes
 * @param checksClaims false if only some goldens were asked for
 */
public record Case(String name, List<Input> inputs, List<Golden> goldens, boolean checksClaims) {
    /** One input against one file of any name, outside a suite. */
    public static Case loneComparison(List<Input> input, Golden expected) {
        return new Case("", input, List.of(expected), false);
    }

    boolean isLoneComparison() {
        return name.isEmpty();
    }

    /** Why the goldens cannot be checked, if they have no input or several. */
    public Optional<String> fault() {
        if (goldens.isEmpty() || inputs.size() == 1) {
            return Optional.empty();
        }
        String stem = name.substring(name.lastIndexOf('/') + 1);
        return Optional.of(
                inputs.isEmpty()
                        ? "expected an input such as " + stem
                                + ".rle beside it, found none; update --prune removes a golden whose input is gone"
                        : "expected one input, found "
                                + Words.list(inputs.stream().map(Input::name).toList(), "and"));
    }

    /** An input's path below the suite's folder. */
    public String nameOf(Input input) {
        return name.substring(0, name.lastIndexOf('/') + 1) + FileName.whole(input.relativePath());
    }
}
