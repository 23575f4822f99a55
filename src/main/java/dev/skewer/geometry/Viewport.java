package dev.skewer.geometry;

/** The rectangle of pixels that shows a view. {@code (x, y)} is its top-left corner; Y grows downwards. */
public record Viewport(double x, double y, double width, double height) {
    /** Refuses an empty rectangle with an {@link IllegalArgumentException}. */
    public Viewport {
        if (!(width > 0 && height > 0 && Double.isFinite(x + y + width + height))) {
            throw new IllegalArgumentException("the viewport is empty: its width and height must be greater than 0");
        }
    }

    /** A viewport with its corner at (0, 0). */
    public static Viewport of(double width, double height) {
        return new Viewport(0, 0, width, height);
    }

    public double aspect() {
        return width / height;
    }

    /** Whether {@code pixel} lies in this rectangle, edges included. */
    public boolean contains(Pixel pixel) {
        return pixel.x() >= x && pixel.x() <= x + width && pixel.y() >= y && pixel.y() <= y + height;
    }

    /** A pixel's X in normalised device coordinates: −1 at the left edge, 1 at the right. */
    public double ndcX(double pixelX) {
        return 2 * (pixelX - x) / width - 1;
    }

    /** A pixel's Y in normalised device coordinates: 1 at the top edge, −1 at the bottom. */
    public double ndcY(double pixelY) {
        return 1 - 2 * (pixelY - y) / height;
    }

    /** The pixel at these normalised device coordinates. */
    public Pixel pixelAt(double ndcX, double ndcY) {
        return new Pixel(x + (ndcX + 1) * width / 2, y + (1 - ndcY) * height / 2);
    }
}
