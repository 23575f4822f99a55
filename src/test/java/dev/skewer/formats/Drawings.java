package dev.skewer.formats;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.Underlay;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.locationtech.jts.geom.Envelope;

/**
 * Writes a building's drawing as a client would send it. Each chain is x, y, x, y… in millimetres, with y up the page; a
 * closed outline repeats its first point.
 */
public final class Drawings {
    public static final double MILLIMETRES_PER_PIXEL = 20;

    private static final int MARGIN_PIXELS = 80;

    private Drawings() {}

    /** A scan, which knows nothing of its scale. It was fed in {@code slant} degrees askew, anticlockwise. */
    public record Scanned(Path file, Envelope building, double slant) {
        public int width() {
            return (int) (building.getWidth() / MILLIMETRES_PER_PIXEL) + 2 * MARGIN_PIXELS;
        }

        public int height() {
            return (int) (building.getHeight() / MILLIMETRES_PER_PIXEL) + 2 * MARGIN_PIXELS;
        }

        /** Where a point of the building, in millimetres, shows in the world on {@code underlay}. */
        public Vec3 inWorld(Underlay underlay, double x, double y) {
            Point2D pixel = pixelOf(x, y);
            return underlay.placement()
                    .toWorld(pixel.getX(), height() - pixel.getY())
                    .at(underlay.elevation());
        }

        private Point2D pixelOf(double x, double y) {
            double right = (x - building.centre().x) / MILLIMETRES_PER_PIXEL;
            double up = (y - building.centre().y) / MILLIMETRES_PER_PIXEL;
            double cos = Math.cos(Math.toRadians(slant));
            double sin = Math.sin(Math.toRadians(slant));
            return new Point2D.Double(width() / 2.0 + right * cos - up * sin, height() / 2.0 - right * sin - up * cos);
        }
    }

    /** A LINE for each piece, on the layer WALLS, under a header that says millimetres. */
    public static Path dxf(Path file, List<double[]> chains) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (double[] chain : chains) {
            for (int at = 0; at + 3 < chain.length; at += 2) {
                lines.append("0 LINE 8 WALLS 10 " + chain[at] + " 20 " + chain[at + 1] + " 11 " + chain[at + 2] + " 21 "
                        + chain[at + 3] + " ");
            }
        }
        return Files.writeString(
                file, text(section("HEADER", "9 $INSUNITS 70 4") + section("ENTITIES", lines.toString())));
    }

    public static Scanned scan(Path png, List<double[]> chains, double slant) throws IOException {
        Envelope building = new Envelope();
        for (double[] chain : chains) {
            for (int at = 0; at < chain.length; at += 2) {
                building.expandToInclude(chain[at], chain[at + 1]);
            }
        }
        Scanned scan = new Scanned(png, building, slant);
        BufferedImage image = new BufferedImage(scan.width(), scan.height(), BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D paper = image.createGraphics();
        paper.fillRect(0, 0, scan.width(), scan.height());
        paper.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        paper.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        paper.setColor(Color.BLACK);
        paper.setStroke(new BasicStroke(2));
        for (double[] chain : chains) {
            for (int at = 0; at + 3 < chain.length; at += 2) {
                paper.draw(new Line2D.Double(
                        scan.pixelOf(chain[at], chain[at + 1]), scan.pixelOf(chain[at + 2], chain[at + 3])));
            }
        }
        paper.dispose();
        ImageIO.write(image, "png", png.toFile());
        return scan;
    }

    /**
     * One page of a TIFF, white with its stored top left quarter black.
     *
     * @param thumbnail whether it is marked as a reduced copy
     */
    public record TiffPage(int width, int height, int orientation, int dpiAcross, int dpiDown, boolean thumbnail) {}

    /** Uncompressed, in 8-bit grey. */
    public static Path tiff(Path file, TiffPage... pages) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(1 << 20).put(new byte[] {'M', 'M', 0, 42});
        int link = out.position();
        out.putInt(0);
        for (TiffPage page : pages) {
            int pixels = out.position();
            for (int at = 0; at < page.width * page.height; at++) {
                out.put((byte) (at % page.width < page.width / 2 && at / page.width < page.height / 2 ? 0 : 255));
            }
            int dpi = out.position();
            out.putInt(page.dpiAcross).putInt(1).putInt(page.dpiDown).putInt(1);
            // The tag, its type and its value. A short value lies in the first half of its field.
            int[][] tags = {
                {254, 4, page.thumbnail ? 1 : 0},
                {256, 4, page.width},
                {257, 4, page.height},
                {258, 3, 8},
                {259, 3, 1},
                {262, 3, 1},
                {273, 4, pixels},
                {274, 3, page.orientation},
                {278, 4, page.height},
                {279, 4, dpi - pixels},
                {282, 5, dpi},
                {283, 5, dpi + 8}
            };
            out.putInt(link, out.position()).putShort((short) tags.length);
            for (int[] tag : tags) {
                out.putShort((short) tag[0])
                        .putShort((short) tag[1])
                        .putInt(1)
                        .putInt(tag[1] == 3 ? tag[2] << 16 : tag[2]);
            }
            link = out.position();
            out.putInt(0);
        }
        return Files.write(file, Arrays.copyOf(out.array(), out.position()));
    }

    /** Codes and values are parted by spaces here, and {@code ~} stands for a space within a value. */
    public static String section(String name, String tags) {
        return "0 SECTION 2 " + name + " " + tags + " 0 ENDSEC ";
    }

    public static String text(String sections) {
        return (sections + "0 EOF ").replaceAll("\\s+", "\n").replace('~', ' ');
    }
}
