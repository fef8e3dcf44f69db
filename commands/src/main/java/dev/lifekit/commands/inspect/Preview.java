package dev.lifekit.commands.inspect;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.States;
import dev.lifekit.internal.formats.picture.Bitmap;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A small picture for a terminal, two dots to a character so that cells come out square. */
public final class Preview {
    private static final int COLUMNS = 72;
    private static final int ROWS = 40;

    private Preview() {}

    public static List<String> of(LifePattern pattern) {
        Bounds frame = pattern.cells().bounds().orElse(null);
        if (frame == null) {
            return List.of();
        }
        int shrink = Bitmap.shrinkToFit(frame, COLUMNS, ROWS);
        Bitmap bitmap = new Bitmap(States.of(pattern.cells()), frame, shrink);
        List<String> lines = new ArrayList<>(List.of(""));
        for (int y = 0; y < bitmap.rows(); y += 2) {
            StringBuilder line = new StringBuilder("  ");
            for (int x = 0; x < bitmap.columns(); x++) {
                line.append(" ▀▄█".charAt((bitmap.isOn(x, y) ? 1 : 0) + (bitmap.isOn(x, y + 1) ? 2 : 0)));
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add(shrink == 0 ? "" : "  (scale 1:" + BigInteger.ONE.shiftLeft(shrink) + ")");
        return lines;
    }
}
