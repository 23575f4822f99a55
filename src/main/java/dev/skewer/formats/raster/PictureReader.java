package dev.skewer.formats.raster;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Source;
import dev.skewer.model.image.ImageCodec;
import dev.skewer.model.underlay.RasterDrawing;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalDouble;

/** Reads a scanned page or a photograph, the right way up. */
public final class PictureReader implements RasterSource {
    private final byte[] encoded;
    private final PicturePage page;

    private PictureReader(byte[] encoded, PicturePage page) {
        this.encoded = encoded;
        this.page = page;
    }

    /** Decodes none of them. Only a TIFF has more than one. */
    public static List<PageSize> pages(Source source) throws IOException {
        byte[] encoded = bytesOf(source);
        try {
            return PicturePage.allOf(encoded).stream().map(PicturePage::size).toList();
        } catch (IOException e) {
            throw new UserError("", "the file " + e.getMessage());
        }
    }

    /** {@code number} counts from 1. Unless {@code upright}, a TIFF's pixels lie as they are stored. */
    public static RasterDrawing read(Source source, int number, boolean upright) throws IOException {
        byte[] encoded = bytesOf(source);
        try {
            List<PicturePage> pages = PicturePage.allOf(encoded);
            boolean tiff = PicturePage.isTiff(encoded);
            if (tiff && number > pages.size()) {
                throw new IOException("has no page " + number + ", only " + Decimals.count(pages.size(), "page"));
            }
            PicturePage page = pages.get(tiff ? number - 1 : 0);
            // This refuses a page of too many pixels.
            ImageCodec.header(encoded, page.index());
            return new PictureReader(encoded, tiff && !upright ? page.asStored() : page).rasterize();
        } catch (IOException e) {
            throw new UserError("", "the file " + e.getMessage());
        }
    }

    private static byte[] bytesOf(Source source) throws IOException {
        try (InputStream in = source.bytes()) {
            return in.readAllBytes();
        }
    }

    @Override
    public double width() {
        return page.size().width();
    }

    @Override
    public double height() {
        return page.size().height();
    }

    @Override
    public OptionalDouble paperUnit() {
        return page.size().paperUnit();
    }

    @Override
    public double finest() {
        return 1;
    }

    @Override
    public void paint(Graphics2D paper, double pixelsPerUnit) throws IOException {
        paper.transform(uprightFromStored());
        paper.scale(1, page.aspect());
        ImageCodec.Header stored = page.stored();
        Rectangle region = paper.getClipBounds().intersection(new Rectangle(stored.width(), stored.height()));
        // Pixels are skipped only down to twice the resolution, and then averaged, so that thin lines stay.
        int step = (int) Math.ceil(0.5 / (pixelsPerUnit * Math.max(1, page.aspect())));
        BufferedImage image = ImageCodec.decodePart(encoded, page.index(), region, step);
        paper.drawImage(image, region.x, region.y, region.width, region.height, null);
    }

    private AffineTransform uprightFromStored() {
        double w = width();
        double h = height();
        return switch (page.orientation()) {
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
}
