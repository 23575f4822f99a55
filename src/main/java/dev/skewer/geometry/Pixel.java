package dev.skewer.geometry;

/** A place in a picture. Coordinates are continuous, and Y grows downwards. */
public record Pixel(double x, double y) {
    public double distanceTo(Pixel other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
