/** The tree of objects. Internal. */
@NullMarked
package dev.skewer.ui.outliner;

import org.jspecify.annotations.NullMarked;
