package dev.lifekit.golden;

import dev.lifekit.files.FileName;
import dev.lifekit.job.BadRequest;
import dev.lifekit.job.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of folders by stem, so that each folder is listed once however many cases it holds. */
public final class Listings {
    private final Map<Path, Map<String, List<Path>>> folders = new ConcurrentHashMap<>();

    /** {@code gun} for both gun.rle and gun.gen30.rle. */
    static String stemOf(Path file) {
        return Golden.parseName(file)
                .map(Golden.Name::stem)
                .orElse(FileName.of(file).stem());
    }

    /** The files beside a path, which need not exist, that have its stem. */
    List<Path> sameStem(Path file) {
        return folders.computeIfAbsent(file.resolveSibling(""), Listings::list).getOrDefault(stemOf(file), List.of());
    }

    private static Map<String, List<Path>> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !Files.isDirectory(entry))
                    .sorted()
                    .collect(Collectors.groupingBy(Listings::stemOf));
        } catch (NoSuchFileException e) {
            return Map.of();
        } catch (IOException e) {
            throw new BadRequest(Problem.of(folder.toString(), e).message());
        }
    }
}
