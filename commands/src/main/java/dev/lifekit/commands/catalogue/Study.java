package dev.lifekit.commands.catalogue;

import dev.lifekit.Analysis;
import java.util.Map;
import java.util.Optional;

/**
 * All that is worked out from a pattern's cells, once for all the files that hold just those. The first of them fills it in, step by
 * step, and the others do not wait for that. It holds no cells.
 */
final class Study {
    /** What its picture and its data are called. */
    final String id;

    boolean hasPicture;
    boolean hasData;

    /** What its file says, until the analysis shows its other phases. */
    Fingerprint fingerprint;

    Optional<Analysis> analysis = Optional.empty();
    Map<String, Optional<?>> values = Map.of();

    /** Why it is not finished, without the name of any file. */
    Optional<String> failure = Optional.empty();

    Study(String id, Fingerprint fingerprint) {
        this.id = id;
        this.fingerprint = fingerprint;
    }
}
