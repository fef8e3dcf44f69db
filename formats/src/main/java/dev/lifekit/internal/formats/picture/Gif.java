package dev.lifekit.internal.formats.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A looping animation in one fixed frame. Each picture is written out as it comes. */
final class Gif implements AnimatedFormat.Animation {

    private final Layout layout;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final double hundredthsEach;
    private long pictures;

    Gif(Layout layout, double perSecond, OutputStream out) throws IOException {
        hundredthsEach = 100 / perSecond;
        this.layout = layout;
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    @Override
    public void add(LifePattern pattern) throws IOException {
        BufferedImage image = new Canvas(layout, pattern).image();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata =
                writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), settings);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "none",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "FALSE",
                        "delayTime", Long.toString(startOf(pictures + 1) - startOf(pictures)),
                        "transparentColorIndex", "0")));
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        "0",
                        "imageTopPosition",
                        "0",
                        "imageWidth",
                        Integer.toString(image.getWidth()),
                        "imageHeight",
                        Integer.toString(image.getHeight()),
                        "interlaceFlag",
                        "FALSE")));
        if (pictures++ == 0) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        // Setting the whole tree drops the default palette, so that the picture's own is used.
        metadata.setFromTree(metadata.getNativeMetadataFormatName(), root);
        writer.writeToSequence(new IIOImage(image, null, metadata), settings);
        stream.flush();
    }

    /** When a picture appears, in whole hundredths of a second. Rounding this, and not each delay, keeps the rate true. */
    private long startOf(long picture) {
        return Math.round((double) picture * hundredthsEach);
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }
}
