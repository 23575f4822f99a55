/** Explains a ray, a miss, or another engine's mistake. Internal. */
@NullMarked
package dev.skewer.analysis.diagnosis;

import org.jspecify.annotations.NullMarked;
