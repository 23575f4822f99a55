package dev.skewer.formats.gltf;

import dev.skewer.geometry.Vec3;

/** One attribute of a primitive's vertices. */
interface Attribute {
    double get(int vertex, int component);

    default Vec3 vector(int vertex) {
        return new Vec3(get(vertex, 0), get(vertex, 1), get(vertex, 2));
    }
}
