/** The panels under the view: hits, the steps to a ray, probes, and the engine check. Internal. */
@NullMarked
package dev.skewer.ui.inspector;

import org.jspecify.annotations.NullMarked;
