package dev.lifekit.commands.report;

import dev.lifekit.Analysis;
import dev.lifekit.Measures;
import dev.lifekit.Rule;
import dev.lifekit.internal.wording.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** What an analysis says, under the names that JSON, the catalogue's table and its page all use. A value that does not apply is empty. */
public final class AnalysisValues {
    private static final Map<String, Function<Analysis, Optional<?>>> VALUES = new LinkedHashMap<>();

    static {
        VALUES.put("fate", analysis -> Optional.of(Words.lower(analysis.fate())));
        VALUES.put("lifespan", analysis -> analysis.lifespan().stream().boxed().findFirst());
        VALUES.put("population", Analysis::population);
        VALUES.put("period", analysis -> analysis.period().stream().boxed().findFirst());
        VALUES.put("dx", analysis -> analysis.hasOneMotion() ? Optional.of(analysis.dx()) : Optional.empty());
        VALUES.put("dy", analysis -> analysis.hasOneMotion() ? Optional.of(analysis.dy()) : Optional.empty());
        VALUES.put("apgcode", Analysis::apgcode);
        VALUES.put("kind", analysis -> analysis.kind().map(Words::lower));
        measure("minPopulation", measures -> Optional.of(measures.minPopulation()));
        measure("maxPopulation", measures -> Optional.of(measures.maxPopulation()));
        measure("width", Measures::width);
        measure("height", Measures::height);
        measure("mod", measures -> Optional.of(measures.mod()));
        measure("heat", measures -> rounded(OptionalDouble.of(measures.heat())));
        measure("volatility", measures -> rounded(measures.volatility()));
        measure("strictVolatility", measures -> rounded(measures.strictVolatility()));
        measure("minRule", measures -> measures.minRule().map(Rule::toString));
        measure("maxRule", measures -> measures.maxRule().map(Rule::toString));
        measure("minIsotropicRule", measures -> measures.minIsotropicRule().map(Rule::toString));
        measure("maxIsotropicRule", measures -> measures.maxIsotropicRule().map(Rule::toString));
        VALUES.put("gliders", analysis -> analysis.gliders().stream().boxed().findFirst());
    }

    private AnalysisValues() {}

    private static void measure(String key, Function<Measures, Optional<?>> value) {
        VALUES.put(key, analysis -> analysis.measures().flatMap(value));
    }

    /** To two places, as the LifeWiki gives them. */
    private static Optional<BigDecimal> rounded(OptionalDouble value) {
        return value.stream()
                .mapToObj(number -> BigDecimal.valueOf(number).setScale(2, RoundingMode.HALF_UP))
                .findFirst();
    }

    public static Map<String, Optional<?>> of(Analysis analysis) {
        Map<String, Optional<?>> values = new LinkedHashMap<>();
        VALUES.forEach((key, value) -> values.put(key, value.apply(analysis)));
        return values;
    }
}
