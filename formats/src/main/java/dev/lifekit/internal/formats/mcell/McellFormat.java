package dev.lifekit.internal.formats.mcell;

import dev.lifekit.internal.formats.NamedFormat;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.text.Lines;
import java.io.IOException;

/**
 * The files of MCell, in which every line has a keyword. The cells are runs as in RLE, with no end mark. Read only.
 *
 * <pre>
 * #MCell 4.20
 * #RULE 23/3
 * #BOARD 20x20
 * #D A glider.
 * #L .A$2.A$3A
 * </pre>
 */
public final class McellFormat extends NamedFormat implements ReadableFormat {
    public McellFormat() {
        super("mcell", Kind.PLACES, "mcl");
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        new McellReader(lines, draft).read();
    }
}
