package dev.lifekit.commands.options;

/** A number of bytes, which prints as a user would type it. */
public record Size(long bytes) {
    private static final long MEGABYTE = 1 << 20;

    @Override
    public String toString() {
        return bytes % MEGABYTE == 0 ? bytes / MEGABYTE + "m" : Long.toString(bytes);
    }
}
