/** The 3D view and the plan beside it, with the controls that float over them. Internal. */
@NullMarked
package dev.skewer.ui.views;

import org.jspecify.annotations.NullMarked;
