package dev.lifekit.internal.io.mcell;

import dev.lifekit.internal.io.Draft;
import dev.lifekit.internal.io.FileHead;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.text.Lines;
import java.io.IOException;
import java.util.List;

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
public final class McellFormat implements ReadableFormat {
    @Override
    public String name() {
        return "mcell";
    }

    @Override
    public List<String> extensions() {
        return List.of("mcl");
    }

    @Override
    public boolean recognises(FileHead fileHead) {
        return fileHead.firstLine().regionMatches(true, 0, "#MCell", 0, 6)
                || (fileHead.anyLine(line -> line.startsWith("#MCell"))
                        && fileHead.anyLine(line -> line.startsWith("#L ")));
    }

    @Override
    public void read(Lines lines, Draft draft) throws IOException {
        new McellReader(lines, draft).read();
    }
}
