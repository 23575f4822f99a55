package dev.skewer.cli;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.View;

/** A ray to cast, and where it came from. */
sealed interface Query {
    Ray ray();

    record InWorld(Ray ray) implements Query {}

    record AtPixel(View view, double x, double y, RayMethod method) implements Query {
        @Override
        public Ray ray() {
            return view.ray(x, y, method);
        }
    }
}
