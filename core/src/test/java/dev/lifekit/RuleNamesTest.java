package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleNamesTest {
    /** The rules are as Golly's help and LifeViewer's list of aliases give them. */
    @ParameterizedTest
    @CsvSource({
        "DryLife, B37/S23",
        "dry_life, B37/S23",
        "LeapLife, B2n3/S23-q",
        "tlife, B3/S2-i34q",
        "Pedestrian Life, B38/S23",
        "HoneyLife:T8, 'B38/S238:T8,8'",
        "3-4 Life, B34/S34",
        "H-trees, B1/S012345678",
        "Live Free or Die, B2/S0",
        "Persian Rug, B234/S",
        "Hexagonal Life, B2/S34H",
        "Conway’s Game of Life, B3/S23",
        "DayNight, B3678/S34678",
        "Day_&_Night, B3678/S34678",
        "Star Wars, 345/2/4",
        "BriansBrain, /2/3",
        "Brian's Brain:T9, '/2/3:T9,9'",
        "faders, 2/2/25",
        "History, LifeHistory",
        "StateInvestigator, LifeInvestigator",
        "Conway--, B3/S2-ei3",
        "Conway--History, B3/S2-ei3History"
    })
    void aNameStandsForItsRule(String name, String rule) {
        assertThat(Rule.parse(name)).hasToString(rule).matches(Rule::canStep);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Life-", "Life--", "Life_", "_Life", "Life'", "High--Life", "Conway---", "Conway++"})
    void punctuationThatPartsNoWordsMakesAnotherName(String name) {
        assertThat(Rule.parse(name)).hasToString(name).matches(rule -> !rule.canStep());
    }

    @ParameterizedTest
    @CsvSource({
        "HighLfie, HighLife",
        "drylif, DryLife",
        "Day and Nigth, Day and Night",
        "Diamoba, Diamoeba",
        "StarWar, Star Wars",
        "LifeHstroy, LifeHistory"
    })
    void aMisspeltNameIsNotSteppedButTheNearestIsSuggested(String typed, String meant) {
        assertThatThrownBy(() -> step(typed)).hasMessageEndingWith("; did you mean " + meant + "?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Codd", "JvN29", "Banks-I", "Lines", "Day", "DeadLife", "Mazes2", "SL"})
    void aRuleOfAnotherFamilyGetsNoSuggestion(String name) {
        assertThatThrownBy(() -> step(name)).hasMessageEndingWith("a rule file that defines it");
    }

    private static void step(String rule) {
        Life.evolve(Samples.pattern("o!").withRule(Rule.parse(rule)), 1);
    }
}
