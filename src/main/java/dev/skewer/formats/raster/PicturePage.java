package dev.skewer.formats.raster;

import com.twelvemonkeys.imageio.metadata.CompoundDirectory;
import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import dev.skewer.model.image.ImageCodec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * One picture of a file, as its tags describe it.
 *
 * @param index among the file's pictures, thumbnails included
 * @param orientation as EXIF numbers them: 1 is upright, and from 5 on the sides are swapped
 * @param aspect a stored pixel's height over its width, which in a fax is about 2
 * @param dpi across the stored picture, or 0 if it states none that can be believed
 */
record PicturePage(int index, ImageCodec.Header stored, int orientation, double aspect, double dpi) {
    /** Programs that know no resolution state a screen's, such as 72 or 96. */
    private static final double MIN_DPI = 100;

    private static final double MAX_DPI = 4800;
    private static final double MAX_ASPECT = 4;

    static List<PicturePage> allOf(byte[] encoded) throws IOException {
        ImageCodec.Header first = ImageCodec.header(encoded);
        if (isTiff(encoded)) {
            List<PicturePage> pages = tiffPages(encoded);
            return pages.isEmpty() ? List.of(new PicturePage(0, first, 1, 1, 0)) : pages;
        }
        // Screenshots state 120, 144 or 192, where scanners use round numbers.
        double dpi = Math.rint(ImageCodec.pixelsPerMetre(encoded) * PageSize.METRES_PER_INCH);
        return List.of(new PicturePage(0, first, exifOrientation(encoded), 1, dpi % 50 == 0 ? believed(dpi) : 0));
    }

    static boolean isTiff(byte[] encoded) {
        return encoded.length > 1 && encoded[0] == encoded[1] && (encoded[0] == 'I' || encoded[0] == 'M');
    }

    PicturePage asStored() {
        return new PicturePage(index, stored, 1, 1, dpi);
    }

    /** The right way up, in square pixels as wide as the stored ones. */
    PageSize size() {
        double across = stored.width();
        double down = stored.height() * aspect;
        OptionalDouble unit = dpi > 0 ? OptionalDouble.of(PageSize.METRES_PER_INCH / dpi) : OptionalDouble.empty();
        return orientation < 5 ? new PageSize(across, down, unit) : new PageSize(down, across, unit);
    }

    private static List<PicturePage> tiffPages(byte[] encoded) {
        List<PicturePage> pages = new ArrayList<>();
        try {
            CompoundDirectory file = (CompoundDirectory) tags(new ByteArrayInputStream(encoded));
            for (int index = 0; index < file.directoryCount(); index++) {
                Directory tags = file.getDirectory(index);
                ImageCodec.Header stored = new ImageCodec.Header(
                        (int) number(tags, TIFF.TAG_IMAGE_WIDTH, 0), (int) number(tags, TIFF.TAG_IMAGE_HEIGHT, 0));
                // Bit 1 marks a thumbnail, and 4 a mask.
                if (((int) number(tags, TIFF.TAG_SUBFILE_TYPE, 0) & (1 | 4)) == 0
                        && stored.width() > 0
                        && stored.height() > 0) {
                    double across = number(tags, TIFF.TAG_X_RESOLUTION, 0);
                    double aspect = across / number(tags, TIFF.TAG_Y_RESOLUTION, across);
                    double unit = number(tags, TIFF.TAG_RESOLUTION_UNIT, 2);
                    pages.add(new PicturePage(
                            index,
                            stored,
                            orientationIn(tags),
                            aspect >= 1 / MAX_ASPECT && aspect <= MAX_ASPECT ? aspect : 1,
                            believed(unit == 2 ? across : unit == 3 ? across * 2.54 : 0)));
                }
            }
            return pages;
        } catch (IOException | RuntimeException badTags) {
            return pages;
        }
    }

    private static int exifOrientation(byte[] encoded) {
        try {
            List<JPEGSegment> exif = JPEGSegmentUtil.readSegments(
                    new MemoryCacheImageInputStream(new ByteArrayInputStream(encoded)), JPEG.APP1, "Exif");
            if (exif.isEmpty()) {
                return 1;
            }
            InputStream data = exif.get(0).data();
            data.skipNBytes(1);
            return orientationIn(tags(data));
        } catch (IOException | RuntimeException notJpegOrBadExif) {
            return 1;
        }
    }

    private static Directory tags(InputStream in) throws IOException {
        return new TIFFReader().read(new MemoryCacheImageInputStream(in));
    }

    private static int orientationIn(Directory tags) {
        int orientation = (int) number(tags, TIFF.TAG_ORIENTATION, 1);
        return orientation <= 8 ? orientation : 1;
    }

    private static double number(Directory tags, int tag, double otherwise) {
        Entry entry = tags.getEntryById(tag);
        return entry != null && entry.getValue() instanceof Number number ? number.doubleValue() : otherwise;
    }

    private static double believed(double dpi) {
        return Math.rint(dpi) >= MIN_DPI && dpi <= MAX_DPI ? dpi : 0;
    }
}
