package dev.lifekit.internal.testing.golden;

import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of folders by name, so that each folder is listed once however many cases and goldens it holds. */
public final class Listings {
    private final Map<Path, Map<Path, List<Path>>> folders = new ConcurrentHashMap<>();

    /** {@code gun} for both gun.rle and gun.gen30.rle. */
    static Path stemOf(Path file) {
        return FileName.beside(
                file,
                Golden.parseName(file)
                        .map(Golden.Name::stem)
                        .orElse(FileName.of(file).stem()));
    }

    /** The files beside a path, which need not exist, that have its stem. */
    List<Path> sameStem(Path file) {
        return folders.computeIfAbsent(file.resolveSibling(""), Listings::list).getOrDefault(stemOf(file), List.of());
    }

    /** The files beside a golden's path that have its stem and its generation. */
    List<Path> sameGeneration(Path golden) {
        return sameStem(golden).stream()
                .filter(file -> Golden.parseName(file).equals(Golden.parseName(golden)))
                .toList();
    }

    /** A link that leads nowhere is listed, so that it is reported. A pipe is not, since reading it might never end. */
    private static Map<Path, List<Path>> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> Files.isRegularFile(entry) || !Files.exists(entry))
                    .sorted()
                    .collect(Collectors.groupingBy(Listings::stemOf));
        } catch (NoSuchFileException e) {
            return Map.of();
        } catch (IOException e) {
            throw new BadRequest(Problem.of(folder.toString(), e).message());
        }
    }
}
