/** All that a scene file holds: objects, probes, labels, underlays and the settings of the plan. */
@NullMarked
package dev.skewer.model.document;

import org.jspecify.annotations.NullMarked;
