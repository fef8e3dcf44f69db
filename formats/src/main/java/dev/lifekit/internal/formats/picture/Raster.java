package dev.lifekit.internal.formats.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels in up to 256 colours. They are set directly, since {@code Graphics} would want a display, and its text the system's fonts. */
final class Raster implements Sketch {
    /** The pixels across a dot of a letter. */
    private static final int PEN = 2;

    private final BufferedImage image;
    private final byte[] pixels;

    /** It starts in the first colour. */
    Raster(int width, int height, int[] colours) {
        image = new BufferedImage(
                width,
                height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBufferByte.TYPE_BYTE));
        pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    BufferedImage image() {
        return image;
    }

    @Override
    public void fill(Layout.Patch patch, Palette colour) {
        fill(patch, colour.index());
    }

    void fill(Layout.Patch patch, int index) {
        for (int y = patch.y(); y < patch.y() + patch.height(); y++) {
            int start = y * image.getWidth() + patch.x();
            Arrays.fill(pixels, start, start + patch.width(), (byte) index);
        }
    }

    @Override
    public void line(List<Point> points, int pen, Palette colour) {
        for (int i = 1; i < points.size(); i++) {
            Point from = points.get(i - 1);
            int dx = points.get(i).x() - from.x();
            int dy = points.get(i).y() - from.y();
            int steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
            for (int step = 0; step <= steps; step++) {
                dot(from.x() - pen / 2 + dx * step / steps, from.y() - pen / 2 + dy * step / steps, pen, colour);
            }
        }
    }

    @Override
    public void label(String text, Point place, Anchor anchor, Palette colour) {
        int width = PEN * DotFont.width(text);
        int left = place.x() - (anchor == Anchor.START ? 0 : anchor == Anchor.MIDDLE ? width / 2 : width);
        DotFont.forEachDot(
                text, (x, y) -> dot(left + PEN * x, place.y() + PEN * y - PEN * DotFont.HEIGHT / 2, PEN, colour));
    }

    private void dot(int x, int y, int side, Palette colour) {
        if (x >= 0 && y >= 0 && x + side <= image.getWidth() && y + side <= image.getHeight()) {
            fill(new Layout.Patch(x, y, side, side), colour);
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        out.write(toPng());
    }

    byte[] toPng() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        }
        return bytes.toByteArray();
    }
}
