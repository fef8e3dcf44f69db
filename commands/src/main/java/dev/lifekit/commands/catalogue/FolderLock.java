package dev.lifekit.commands.catalogue;

import dev.lifekit.internal.wording.BadRequest;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Keeps other catalogues out of a folder, by the system's lock on an empty file there. The lock ends with its process, so a run
 * that was killed holds up no later one.
 *
 * <p>The file is deleted at the end. A run that opened it just before would then lock a file that nobody else can see. So the
 * deleted file is given a byte, which tells that run that it came too early.
 */
final class FolderLock implements Closeable {
    private final Path file;
    private final FileChannel channel;

    /** Makes the folder if it is missing, and refuses if another run has it. */
    FolderLock(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        file = folder.resolve(".lifekit-lock");
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean isOurs = false;
        try {
            isOurs = tryLock() && channel.size() == 0;
        } finally {
            if (!isOurs) {
                channel.close();
            }
        }
        if (!isOurs) {
            throw new BadRequest("another catalogue is being written to " + folder + "; give each a folder of its own");
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisJvm) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(file);
            channel.write(ByteBuffer.allocate(1));
        }
    }
}
