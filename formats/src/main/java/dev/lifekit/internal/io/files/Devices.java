package dev.lifekit.internal.io.files;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Writes to what must not be replaced: a device, a pipe, or a name such as {@code /dev/stderr} for a stream that is
 * already open. Such a name is a link to whatever the stream was redirected to, which may be an ordinary file that holds
 * a log. Each method takes the {@linkplain Links#chain chain of links} that starts at the path.
 */
final class Devices {
    private static final Pattern OPEN_STREAM = Pattern.compile("(?:/dev|/proc/(\\d++)(?:/task/\\d++)?)/fd/(\\d++)");

    private Devices() {}

    static boolean isStream(List<Path> chain) {
        Path target = chain.get(chain.size() - 1);
        return openStream(chain).isPresent() || (Files.exists(target) && !Files.isRegularFile(target));
    }

    /** Our own standard streams are not opened anew, since that would lose their place among what else is printed. */
    static void append(Path path, List<Path> chain, AtomicFile.Content content) throws IOException {
        String descriptor = openStream(chain)
                .filter(name -> name.group(1) == null
                        || name.group(1)
                                .equals(Long.toString(ProcessHandle.current().pid())))
                .map(name -> name.group(2))
                .orElse("");
        if (descriptor.equals("1") || descriptor.equals("2")) {
            content.writeTo(CloseShieldOutputStream.wrap(
                    new FileOutputStream(descriptor.equals("1") ? FileDescriptor.out : FileDescriptor.err)));
            return;
        }
        try (OutputStream device = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
            content.writeTo(device);
        }
    }

    private static Optional<Matcher> openStream(List<Path> chain) {
        for (Path link : chain) {
            Matcher name = OPEN_STREAM.matcher(link.toString());
            if (name.matches()) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }
}
