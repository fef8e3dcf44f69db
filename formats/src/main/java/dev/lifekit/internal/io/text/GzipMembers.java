package dev.lifekit.internal.io.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;

/**
 * Unpacks gzip, and accounts for every byte of it. A gzip file is a series of members, as {@code cat a.gz b.gz} makes. Each
 * has a header, deflated data, and a trailer with the checksum and length of its content. Only zeros may follow the last.
 *
 * <p>The JDK's {@code GZIPInputStream} takes any trouble in a later header for the end of the file, and so loses cells in
 * silence. This stream throws {@link EOFException} for a file that is cut off and {@link ZipException} for a damaged one.
 */
final class GzipMembers extends InputStream {
    private static final int FIRST_MARK = 0x1F;
    private static final int SECOND_MARK = 0x8B;
    private static final int DEFLATE = 8;

    private static final int HAS_HEADER_CHECKSUM = 2;
    private static final int HAS_EXTRA_FIELD = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;
    private static final int UNKNOWN_FLAGS = 0xE0;
    private static final int TIME_AND_ORIGIN_BYTES = 6;

    private final InputStream in;

    /** The bytes that were read and not yet used. The inflater takes its data from here too, and leaves the trailer. */
    private final ByteBuffer packed = ByteBuffer.allocate(1 << 16).limit(0);

    private final Inflater inflater = new Inflater(true);

    /** This sums the header while that is read, and then the content. */
    private final CRC32 checksum = new CRC32();

    private long member;
    private boolean ended;

    GzipMembers(InputStream in) throws IOException {
        this.in = in;
        startMember();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        while (!ended) {
            if (inflater.finished()) {
                checkTrailer();
                startMember();
            } else {
                int count = inflate(buffer, offset, length);
                if (count > 0 || length == 0) {
                    return count;
                }
            }
        }
        return -1;
    }

    private int inflate(byte[] buffer, int offset, int length) throws IOException {
        // The trailer is still to come, so even the last of a member's content has bytes after it.
        requireMore();
        inflater.setInput(packed);
        try {
            int count = inflater.inflate(buffer, offset, length);
            checksum.update(buffer, offset, count);
            return count;
        } catch (DataFormatException e) {
            throw damaged("cannot be unpacked: " + e.getMessage());
        }
    }

    /** Moves on to the next member's data, or to the end if there is no other member. */
    private void startMember() throws IOException {
        checksum.reset();
        if (!hasMore()) {
            end();
            return;
        }
        long first = number(1);
        if (first == FIRST_MARK && number(1) == SECOND_MARK) {
            member++;
            readHeader();
            checksum.reset();
            inflater.reset();
        } else if (first == 0 && restIsZeros()) {
            end();
        } else {
            throw damaged("is followed by data that is not gzip");
        }
    }

    private boolean restIsZeros() throws IOException {
        while (hasMore()) {
            if (packed.get() != 0) {
                return false;
            }
        }
        return true;
    }

    private void end() {
        ended = true;
        inflater.end();
    }

    private void readHeader() throws IOException {
        if (number(1) != DEFLATE) {
            throw damaged("has an unknown compression method");
        }
        long flags = number(1);
        if ((flags & UNKNOWN_FLAGS) != 0) {
            throw damaged("has unknown flags");
        }
        skipField(TIME_AND_ORIGIN_BYTES);
        if ((flags & HAS_EXTRA_FIELD) != 0) {
            skipField(number(2));
        }
        if ((flags & HAS_NAME) != 0) {
            skipText();
        }
        if ((flags & HAS_COMMENT) != 0) {
            skipText();
        }
        long sum = checksum.getValue() & 0xFFFF;
        if ((flags & HAS_HEADER_CHECKSUM) != 0 && number(2) != sum) {
            throw damaged("has the wrong header checksum");
        }
    }

    private void checkTrailer() throws IOException {
        long sum = checksum.getValue();
        if (number(4) != sum) {
            throw damaged("has the wrong checksum");
        }
        if (number(4) != (inflater.getBytesWritten() & 0xFFFF_FFFFL)) {
            throw damaged("has the wrong length");
        }
    }

    private void skipField(long bytes) throws IOException {
        for (long i = 0; i < bytes; i++) {
            number(1);
        }
    }

    private void skipText() throws IOException {
        while (number(1) != 0) {
            // A name or a comment ends with a zero.
        }
    }

    /** Reads a number of so many bytes, the lowest first. */
    private long number(int bytes) throws IOException {
        long number = 0;
        for (int i = 0; i < bytes; i++) {
            requireMore();
            int next = packed.get() & 0xFF;
            checksum.update(next);
            number |= (long) next << (Byte.SIZE * i);
        }
        return number;
    }

    private void requireMore() throws IOException {
        if (!hasMore()) {
            throw new EOFException();
        }
    }

    /** Waits for a byte if need be, since a pipe that is empty for now has not ended. */
    private boolean hasMore() throws IOException {
        while (!packed.hasRemaining()) {
            int count = in.read(packed.array());
            if (count < 0) {
                return false;
            }
            packed.position(0).limit(count);
        }
        return true;
    }

    private ZipException damaged(String how) {
        return new ZipException("member " + member + " " + how);
    }
}
