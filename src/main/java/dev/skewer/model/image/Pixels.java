package dev.skewer.model.image;

import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.Arrays;

/** A decoded picture, as {@code 0xaarrggbb} from the top-left corner, with colours not multiplied by alpha. */
public final class Pixels {
    private final int width;
    private final int height;
    private final int[] argb;

    /** Takes ownership of {@code argb}. */
    public Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    public static Pixels white() {
        return new Pixels(1, 1, new int[] {-1});
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int at(int x, int y) {
        return argb[y * width + x];
    }

    /** The pixel that lies in the same place as (x, y) does in a picture of another size. */
    public int at(int x, int y, int otherWidth, int otherHeight) {
        return at(
                width == otherWidth ? x : (2 * x + 1) * width / (2 * otherWidth),
                height == otherHeight ? y : (2 * y + 1) * height / (2 * otherHeight));
    }

    /** The pixels row by row, not to be changed. */
    public IntBuffer buffer() {
        return IntBuffer.wrap(argb).asReadOnlyBuffer();
    }

    public boolean isOpaque() {
        return Arrays.stream(argb).allMatch(pixel -> pixel >>> 24 == 255);
    }

    /** Each pixel is the mean of four. */
    Pixels halved() {
        Pixels half = new Pixels((width + 1) / 2, (height + 1) / 2, new int[((width + 1) / 2) * ((height + 1) / 2)]);
        for (int y = 0; y < height; y += 2) {
            int below = Math.min(y + 1, height - 1);
            for (int x = 0; x < width; x += 2) {
                int right = Math.min(x + 1, width - 1);
                half.argb[y / 2 * half.width + x / 2] = mean(at(x, y), at(right, y), at(x, below), at(right, below));
            }
        }
        return half;
    }

    private static int mean(int a, int b, int c, int d) {
        int mean = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int sum = ((a >> shift) & 255) + ((b >> shift) & 255) + ((c >> shift) & 255) + ((d >> shift) & 255);
            mean |= ((sum + 2) / 4) << shift;
        }
        return mean;
    }

    BufferedImage toImage() {
        BufferedImage image =
                new BufferedImage(width, height, isOpaque() ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, argb);
        return image;
    }
}
