package dev.skewer.editing.tools;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;

/** What a distance along the ray is measured from. */
public enum DistanceMode {
    EYE("From the eye"),
    NEAR_PLANE("From the near plane"),
    VIEW_DEPTH("View depth");

    private final String title;

    DistanceMode(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Converts {@code distance} from the start of {@code ray}, which {@code camera} cast. */
    public double of(double distance, Ray ray, Camera camera) {
        return switch (this) {
            case EYE -> distance;
            case NEAR_PLANE -> distance - ray.near();
            case VIEW_DEPTH -> distance * ray.direction().dot(camera.forward());
        };
    }
}
