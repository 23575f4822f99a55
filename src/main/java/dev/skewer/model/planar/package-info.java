/** Geometry on a plan: points, arcs, polygons and stretches of a line. Internal. */
@NullMarked
package dev.skewer.model.planar;

import org.jspecify.annotations.NullMarked;
