/**
 * How wide a load can pass between two points, and by which way. Internal.
 *
 * <p>{@code Obstacles} outlines what lies between two heights. For access, {@code Reach} floods a grid that is cut at those outlines and
 * at gaps that are too narrow. For escape, each {@code Level} has a {@code Roadmap}, over which {@code Distances} spread at any angle.
 * Neither answer depends on the grid.
 */
@NullMarked
package dev.skewer.query.routes;

import org.jspecify.annotations.NullMarked;
