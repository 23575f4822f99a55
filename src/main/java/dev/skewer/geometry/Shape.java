package dev.skewer.geometry;

/** A surface in its own space. */
public sealed interface Shape permits Solid, TriangleMesh {
    Bounds bounds();
}
