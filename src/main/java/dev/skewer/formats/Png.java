package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.formats.disk.SafeFile;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures. */
public final class Png {
    private Png() {}

    /** Writes {@code image} safely, with each of {@code notes} as a text chunk. */
    public static void write(Path file, BufferedImage image, Map<String, String> notes) {
        SafeFile.write(file, stream -> {
            ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
            IIOMetadata metadata =
                    writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
            IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
            root.appendChild(textChunks(notes));
            metadata.mergeTree(root.getNodeName(), root);
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(stream)) {
                writer.setOutput(out);
                writer.write(new IIOImage(image, null, metadata));
            } finally {
                writer.dispose();
            }
        });
    }

    private static IIOMetadataNode textChunks(Map<String, String> notes) {
        IIOMetadataNode chunks = new IIOMetadataNode("tEXt");
        new TreeMap<>(notes).forEach((keyword, value) -> {
            IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
            entry.setAttribute("keyword", keyword);
            entry.setAttribute("value", value);
            chunks.appendChild(entry);
        });
        return chunks;
    }

    /** What to tell about the textures that a picture had to leave out. */
    public static List<String> warningsOn(List<String> damagedTextures) {
        return damagedTextures.stream()
                .map(name -> "the texture " + Messages.quote(name) + " cannot be decoded; its surfaces are left plain")
                .toList();
    }
}
