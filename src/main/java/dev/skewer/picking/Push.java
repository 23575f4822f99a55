package dev.skewer.picking;

import dev.skewer.geometry.Vec3;

/** Moving the second of two shapes by {@code depth} along the unit {@code direction} parts them; negative if they are apart. */
record Push(Vec3 direction, double depth) {}
