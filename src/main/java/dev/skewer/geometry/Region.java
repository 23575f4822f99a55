package dev.skewer.geometry;

import java.util.List;

/**
 * The convex part of a view's frustum behind a rectangle of pixels.
 *
 * @param planes left, right, top, bottom, near and, unless it is infinite, far; their normals point inward
 * @param edges the rays through the rectangle's four corners
 * @see View#region
 */
public record Region(List<Plane> planes, List<Ray> edges) {
    public Region {
        planes = List.copyOf(planes);
        edges = List.copyOf(edges);
    }

    public boolean contains(Vec3 point) {
        return planes.stream().allMatch(plane -> plane.heightOf(point) >= 0);
    }

    /** False only if {@code bounds} lies wholly outside. */
    public boolean mayTouch(Bounds bounds) {
        for (Plane plane : planes) {
            if (plane.heightOf(bounds.support(plane.normal())) < 0) {
                return false;
            }
        }
        return true;
    }
}
