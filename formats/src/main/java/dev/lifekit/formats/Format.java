package dev.lifekit.formats;

import dev.lifekit.codec.Codec;
import dev.lifekit.codec.Dblife;
import dev.lifekit.codec.GridBoard;
import dev.lifekit.codec.JsonBoard;
import dev.lifekit.codec.Life105;
import dev.lifekit.codec.Life106;
import dev.lifekit.codec.Macrocell;
import dev.lifekit.codec.Plaintext;
import dev.lifekit.codec.Rle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The file formats. A file's format is told by its content; later versions may add more. */
public enum Format {
    // A file is offered to the formats in this order, so those with the surest marks come first.

    /** Golly's quadtree format, for patterns of any size. */
    MACROCELL(new Macrocell(), "mc"),
    /** A board as a JSON matrix. */
    JSON(new JsonBoard(), "json"),
    /** Run-length encoding, the usual format. */
    RLE(new Rle(false), "rle"),
    /** The files of dblife. Read only. */
    DBLIFE(new Dblife(), "l"),
    /** A board as rows of 0 and 1. */
    GRID(new GridBoard(), "txt", "grid"),
    /** Life 1.06: coordinates. XLife's lists of coordinates are read as this. */
    LIFE106(new Life106(), "lif", "life"),
    /** Life 1.05: small pictures with positions. XLife's pictures are read as this. */
    LIFE105(new Life105(), "lif"),
    /** A picture in dots and capital Os. */
    PLAINTEXT(new Plaintext(), "cells"),
    /** A raster picture. Write only. */
    PNG(null, "png"),
    /** A vector picture. Write only. */
    SVG(null, "svg"),
    /** A raster picture or an animation. Write only. */
    GIF(null, "gif");

    @SuppressWarnings("ImmutableEnumChecker") // Codecs have no state.
    final @Nullable Codec codec;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> extensions;

    Format(@Nullable Codec codec, String... extensions) {
        this.codec = codec;
        this.extensions = List.of(extensions);
    }

    /**
     * {@return the format with a name or an extension, if there is one} {@code lif} is Life 1.06.
     *
     * @param name such as {@code plaintext} or {@code cells}, in either case and with no dot
     */
    public static Optional<Format> named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (Format format : values()) {
            if (format.toString().equals(lower) || format.extensions.contains(lower)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** {@return the extension that files are written with, with no dot} */
    public String extension() {
        return extensions.get(0);
    }

    /** {@return whether lifekit reads this format} */
    public boolean canRead() {
        return codec != null;
    }

    /** {@return whether lifekit writes this format} */
    public boolean canWrite() {
        return codec == null || codec instanceof Codec.Writable;
    }

    /** {@return the name that the command line uses} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
