package dev.skewer.geometry;

/** A surface in its own space. */
public sealed interface Shape permits Solid, TriangleMesh {
    Bounds bounds();

    /**
     * Triangles to draw or export: welded, wound outward, and numbered alike for every size of a solid.
     *
     * <p>Boxes, ramps and meshes are exact. The vertices of a sphere (24 × 16) and a cylinder (32 sides) lie on the true
     * surface, and their faces within 1.4% and 0.5% of the radius inside it. Picking uses the true surface.
     */
    TriangleMesh triangles();
}
