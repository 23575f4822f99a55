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
}
