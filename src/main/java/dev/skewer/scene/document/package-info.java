/** All that a scene file holds: objects, probes, labels, underlays and the settings of the plan. */
@NullMarked
package dev.skewer.scene.document;

import org.jspecify.annotations.NullMarked;
