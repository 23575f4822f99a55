/** Cameras and scanners in a view: mounting, drawing, clicking and aiming them. Internal. */
@NullMarked
package dev.skewer.editing.tools.sensors;

import org.jspecify.annotations.NullMarked;
