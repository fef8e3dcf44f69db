package dev.lifekit.internal.check.golden;

import dev.lifekit.internal.io.files.FileName;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.work.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of folders by name, so that each folder is listed once however many cases and goldens it holds. */
public final class Listings {
    private record Listing(Map<String, List<Path>> byStem, Map<Optional<Golden.Name>, List<Path>> byGoldenName) {}

    private final Map<Path, Listing> folders = new ConcurrentHashMap<>();

    /** {@code gun} for both gun.rle and gun.gen30.rle. */
    static String stemOf(Path file) {
        return Golden.parseName(file)
                .map(Golden.Name::stem)
                .orElse(FileName.of(file).stem());
    }

    /** The files beside a path, which need not exist, that have its stem. */
    List<Path> sameStem(Path file) {
        return beside(file).byStem.getOrDefault(stemOf(file), List.of());
    }

    /** The files beside a golden's path that have its stem and its generation. */
    List<Path> sameGeneration(Path golden) {
        return beside(golden).byGoldenName.getOrDefault(Golden.parseName(golden), List.of());
    }

    private Listing beside(Path file) {
        return folders.computeIfAbsent(file.resolveSibling(""), Listings::list);
    }

    /** A link that leads nowhere is listed, so that it is reported. A pipe is not, since reading it might never end. */
    private static Listing list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> files = entries.filter(entry -> Files.isRegularFile(entry) || !Files.exists(entry))
                    .sorted()
                    .toList();
            return new Listing(
                    files.stream().collect(Collectors.groupingBy(Listings::stemOf)),
                    files.stream().collect(Collectors.groupingBy(Golden::parseName)));
        } catch (NoSuchFileException e) {
            return new Listing(Map.of(), Map.of());
        } catch (IOException e) {
            throw new BadRequest(Problem.of(folder.toString(), e).message());
        }
    }
}
