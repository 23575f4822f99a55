/** Dimensions and labels in a view: making, drawing, clicking and dragging them. Internal. */
@NullMarked
package dev.skewer.editing.tools.annotate;

import org.jspecify.annotations.NullMarked;
