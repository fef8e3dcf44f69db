package dev.lifekit.internal.testing.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.States;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.input.Unpacking;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.RuleFinder;
import dev.lifekit.internal.testing.compare.ComparedPattern;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An input and one of its goldens, for a test that does its own stepping. The golden is in the input's world. */
public record GoldenExample(
        String inputName, LifePattern input, long generations, String goldenName, LifePattern golden) {
    /** The examples of a folder. An input that a suite would fail for having nothing to check is refused here too. */
    public static List<GoldenExample> allIn(Path folder) throws IOException {
        ReadOptions reading = ReadOptions.STANDARD.forStepping().withRules(RuleFinder.under(Optional.empty()));
        Settings settings = Settings.of(reading, Settings.USUAL_TIMEOUT);
        Sources sources = Sources.of(folder, any -> true).with(new Unpacking(reading, settings::deadline, false));
        UpdateOnRequest.run(sources, Match.AUTO, settings);
        List<GoldenExample> examples = new ArrayList<>();
        for (Case each : Suite.find(sources, null).cases()) {
            each.fault().ifPresent(fault -> {
                throw new BadRequest(each.goldens().get(0).label() + ": " + fault);
            });
            Input source = each.inputs().get(0);
            LifePattern input = source.read(reading).pattern();
            if (each.goldens().isEmpty() && Claim.allIn(input).isEmpty()) {
                throw new BadRequest(source.name() + ": expected a golden beside it, found nothing to check");
            }
            for (Golden golden : each.goldens()) {
                ParsedPattern file = golden.source().read(reading.forResultUnder(input.rule()));
                examples.add(new GoldenExample(
                        each.nameOf(source),
                        input,
                        golden.generations(),
                        golden.name(),
                        placed(file, input, golden, settings)));
            }
        }
        if (examples.isEmpty()) {
            throw new BadRequest("no goldens found in " + folder);
        }
        return examples;
    }

    /** A golden that states no position is laid where the pattern comes to lie, so that it can be compared exactly. */
    private static LifePattern placed(ParsedPattern file, LifePattern input, Golden golden, Settings settings) {
        ComparedPattern cells = ComparedPattern.of(file, input.rule());
        States states = cells.pattern().states();
        if (!cells.isPlaced()) {
            States later =
                    settings.stepper().evolve(input, golden.generations()).states();
            states = Difference.between(states, later, Match.TRANSLATION).expected();
        }
        LifePattern pattern = cells.pattern().withStates(states);
        return cells.statesRule() && (cells.statesGrid() || input.rule().board().isEmpty())
                ? pattern
                : pattern.withRule(input.rule());
    }
}
