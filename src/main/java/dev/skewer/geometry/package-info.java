/**
 * Rays, transforms, cameras and shapes, and how a pixel becomes a ray.
 *
 * <p>Metres and degrees, right-handed, Y up, in doubles. Every type is immutable and safe to share between threads.
 * This package is public API: later releases keep its signatures.
 */
@NullMarked
package dev.skewer.geometry;

import org.jspecify.annotations.NullMarked;
