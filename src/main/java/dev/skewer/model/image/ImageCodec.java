package dev.skewer.model.image;

import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataFormatImpl;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.w3c.dom.Element;

/** All use of ImageIO for textures, so that a scene without any never loads it. */
public final class ImageCodec {
    /** No decoded picture is wider or higher than this. */
    public static final int MAX_SIDE = 4096;

    /** A picture that claims more is not decoded, since even skipping its pixels takes too long. */
    private static final int MAX_PIXELS = 16_384 * 16_384;

    private ImageCodec() {}

    /** What a picture's header says. */
    public record Header(int width, int height) {}

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    /** The message of a failure ends a sentence that begins with the picture's name. */
    public static Header header(byte[] encoded) throws IOException {
        return header(encoded, 0);
    }

    /** Of one of the pictures in a file that has several. */
    public static Header header(byte[] encoded, int index) throws IOException {
        Header header = read(encoded, reader -> new Header(reader.getWidth(index), reader.getHeight(index)));
        if (header.width < 1 || header.height < 1) {
            throw new IOException("is damaged");
        }
        if ((long) header.width * header.height > MAX_PIXELS) {
            throw new IOException(
                    "has " + header.width + " × " + header.height + " pixels, past the limit of 16384 × 16384");
        }
        return header;
    }

    /** The resolution that the picture states across itself, or 0. */
    public static double pixelsPerMetre(byte[] encoded) {
        try {
            return read(encoded, reader -> {
                reader.setInput(reader.getInput(), true, false);
                Element tree = (Element)
                        reader.getImageMetadata(0).getAsTree(IIOMetadataFormatImpl.standardMetadataFormatName);
                return tree.getElementsByTagName("HorizontalPixelSize").item(0) instanceof Element millimetres
                        ? 1000 / Double.parseDouble(millimetres.getAttribute("value"))
                        : 0.0;
            });
        } catch (IOException badMetadata) {
            return 0;
        }
    }

    /** The picture, reduced if need be to {@code side} pixels each way. One is decoded at a time, to bound the heap. */
    public static synchronized Pixels decode(byte[] encoded, int side) throws IOException {
        Pixels pixels = read(encoded, reader -> {
            // Skipping pixels saves memory; the last step averages them, which looks better.
            int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
            int step = 1 + (longest - 1) / Math.min(MAX_SIDE, 2 * side);
            ImageReadParam options = reader.getDefaultReadParam();
            options.setSourceSubsampling(step, step, 0, 0);
            return pixelsOf(reader.read(0, options));
        });
        return Math.max(pixels.width(), pixels.height()) > side ? pixels.halved() : pixels;
    }

    /** Every {@code step}th pixel of a part of the picture, in the picture's own colours. */
    public static synchronized BufferedImage decodePart(byte[] encoded, int index, Rectangle part, int step)
            throws IOException {
        return read(encoded, reader -> {
            ImageReadParam options = reader.getDefaultReadParam();
            options.setSourceRegion(part);
            options.setSourceSubsampling(step, step, 0, 0);
            return reader.read(index, options);
        });
    }

    public static byte[] png(Pixels pixels) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(pixels.toImage(), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** TGA has no signature, so more than one reader may claim a file. */
    private static <T> T read(byte[] encoded, Reading<T> reading) throws IOException {
        IOException failure = new IOException("is not a PNG, JPEG, WebP, TGA, BMP, TIFF or GIF picture");
        for (Iterator<ImageReader> readers = ImageIO.getImageReaders(stream(encoded)); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            // These come with the JPEG 2000 decoder that PDFs need, and may put themselves ahead of the JDK's.
            if (reader.getClass().getName().startsWith("com.github.jaiimageio.")) {
                continue;
            }
            try (ImageInputStream in = stream(encoded)) {
                reader.setInput(in, true, true);
                return reading.from(reader);
            } catch (IOException | RuntimeException e) {
                if (e.getCause() instanceof OutOfMemoryError tooLarge) {
                    throw tooLarge;
                }
                // Decoders meet damage with all kinds of exception.
                failure = new IOException("is damaged", e);
            } finally {
                reader.dispose();
            }
        }
        throw failure;
    }

    /** The TGA reader fails if a file has no footer and fewer bytes of pixels than a footer takes, so those are padded. */
    private static ImageInputStream stream(byte[] encoded) {
        boolean tiny =
                encoded.length < 2048 && !new String(encoded, StandardCharsets.ISO_8859_1).contains("TRUEVISION-XFILE");
        return new MemoryCacheImageInputStream(
                new ByteArrayInputStream(tiny ? Arrays.copyOf(encoded, encoded.length + 26) : encoded));
    }

    /** Takes the samples as they are where it can: {@code getRGB} is slow, and brightens greys as if they were linear. */
    private static Pixels pixelsOf(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        ColorModel model = image.getColorModel();
        boolean grey = model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        if (!(model instanceof ComponentColorModel)
                || model.isAlphaPremultiplied()
                || model.getTransferType() > DataBuffer.TYPE_USHORT
                || !(grey || model.getColorSpace().getType() == ColorSpace.TYPE_RGB)) {
            return new Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        }
        int bands = image.getRaster().getNumBands();
        int full = (1 << model.getComponentSize(0)) - 1;
        int next = grey ? 0 : 1;
        int[] row = new int[width * bands];
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            image.getRaster().getPixels(0, y, width, 1, row);
            for (int i = 0; full != 255 && i < row.length; i++) {
                row[i] = row[i] * 255 / full;
            }
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                int alpha = model.hasAlpha() ? row[at + 2 * next + 1] : 255;
                argb[y * width + x] = alpha << 24 | row[at] << 16 | row[at + next] << 8 | row[at + 2 * next];
            }
        }
        return new Pixels(width, height, argb);
    }
}
