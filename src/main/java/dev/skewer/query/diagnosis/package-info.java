/** Explains a ray, a miss, or another engine's mistake. Internal. */
@NullMarked
package dev.skewer.query.diagnosis;

import org.jspecify.annotations.NullMarked;
