package dev.skewer.formats.raster;

import dev.skewer.model.image.ImageCodec;
import dev.skewer.model.image.Pixels;
import dev.skewer.model.underlay.RasterDrawing;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.util.OptionalDouble;
import org.locationtech.jts.geom.Envelope;

/** Something that can be painted on white paper, in whole or in part, at any resolution. */
interface RasterSource {
    double width();

    double height();

    OptionalDouble paperUnit();

    /** The most pixels for each unit that are worth having. */
    double finest();

    /** Paints at least what is within the clip, with y down from the top left corner. */
    void paint(Graphics2D paper, double pixelsPerUnit) throws IOException;

    default RasterDrawing rasterize() throws IOException {
        double resolution = Math.min(finest(), ImageCodec.MAX_SIDE / Math.max(width(), height()));
        return new RasterDrawing(
                width(),
                height(),
                paperUnit(),
                region(new Envelope(0, width(), 0, height()), resolution),
                finest(),
                this::region);
    }

    private Pixels region(Envelope region, double pixelsPerUnit) throws IOException {
        int across = (int) Math.max(1, Math.round(region.getWidth() * pixelsPerUnit));
        int down = (int) Math.max(1, Math.round(region.getHeight() * pixelsPerUnit));
        BufferedImage image = new BufferedImage(across, down, BufferedImage.TYPE_INT_ARGB);
        Graphics2D paper = image.createGraphics();
        try {
            paper.setBackground(Color.WHITE);
            paper.clearRect(0, 0, across, down);
            paper.setClip(0, 0, across, down);
            paper.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            paper.scale(across / region.getWidth(), down / region.getHeight());
            paper.translate(-region.getMinX(), region.getMaxY() - height());
            paint(paper, pixelsPerUnit);
        } finally {
            paper.dispose();
        }
        return new Pixels(across, down, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    }
}
