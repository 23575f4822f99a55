package dev.skewer.io.scan;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Source;
import dev.skewer.scene.image.ImageCodec;
import dev.skewer.scene.underlay.RasterDrawing;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a scan or a photograph, the right way up. */
public final class PictureReader implements RasterSource {
    private final byte[] encoded;
    private final ImageCodec.Header stored;

    /** As EXIF numbers them: 1 is upright, and from 5 on the sides are swapped. */
    private final int orientation;

    private PictureReader(byte[] encoded) throws IOException {
        this.encoded = encoded;
        this.stored = ImageCodec.header(encoded);
        this.orientation = orientationOf(encoded);
    }

    public static RasterDrawing read(Source source) throws IOException {
        try (InputStream in = source.bytes()) {
            byte[] encoded = in.readAllBytes();
            try {
                return new PictureReader(encoded).rasterize();
            } catch (IOException e) {
                throw new BadInput("", "the file " + e.getMessage());
            }
        }
    }

    @Override
    public double width() {
        return orientation < 5 ? stored.width() : stored.height();
    }

    @Override
    public double height() {
        return orientation < 5 ? stored.height() : stored.width();
    }

    @Override
    public double finest() {
        return 1;
    }

    @Override
    public void paint(Graphics2D paper, double pixelsPerUnit) throws IOException {
        paper.transform(uprightFromStored());
        Rectangle part = paper.getClipBounds().intersection(new Rectangle(stored.width(), stored.height()));
        // Pixels are skipped only down to twice the resolution, and then averaged, so that thin lines stay.
        int step = (int) Math.ceil(0.5 / pixelsPerUnit);
        BufferedImage image = ImageCodec.decodePart(encoded, part, step);
        paper.drawImage(image, part.x, part.y, part.width, part.height, null);
    }

    private AffineTransform uprightFromStored() {
        double w = width();
        double h = height();
        return switch (orientation) {
            case 2 -> new AffineTransform(-1, 0, 0, 1, w, 0);
            case 3 -> new AffineTransform(-1, 0, 0, -1, w, h);
            case 4 -> new AffineTransform(1, 0, 0, -1, 0, h);
            case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
            case 6 -> new AffineTransform(0, 1, -1, 0, w, 0);
            case 7 -> new AffineTransform(0, -1, -1, 0, w, h);
            case 8 -> new AffineTransform(0, -1, 1, 0, 0, h);
            default -> new AffineTransform();
        };
    }

    private static int orientationOf(byte[] encoded) {
        try {
            for (JPEGSegment exif : JPEGSegmentUtil.readSegments(
                    new MemoryCacheImageInputStream(new ByteArrayInputStream(encoded)), JPEG.APP1, "Exif")) {
                InputStream data = exif.data();
                data.skipNBytes(1);
                Entry entry = new TIFFReader()
                        .read(new MemoryCacheImageInputStream(data))
                        .getEntryById(TIFF.TAG_ORIENTATION);
                if (entry != null && entry.getValue() instanceof Number number && number.intValue() <= 8) {
                    return number.intValue();
                }
            }
            return 1;
        } catch (IOException | RuntimeException notJpegOrBadExif) {
            return 1;
        }
    }
}
