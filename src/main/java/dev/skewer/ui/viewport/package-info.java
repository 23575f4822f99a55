/** The 3D view as one JavaFX node. Internal. */
@NullMarked
package dev.skewer.ui.viewport;

import org.jspecify.annotations.NullMarked;
