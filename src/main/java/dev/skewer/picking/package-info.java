/**
 * A spatial index over placed shapes, and what can be asked of it: hits along a ray, what lies in a region, and how far
 * apart two shapes are. Start at {@link dev.skewer.picking.Picker}.
 *
 * <p>Every public type is immutable and safe to query from many threads. This package is public API: later releases
 * keep its signatures.
 */
@NullMarked
package dev.skewer.picking;

import org.jspecify.annotations.NullMarked;
