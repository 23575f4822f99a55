/** Where a dragged point or face comes to rest. Internal. */
@NullMarked
package dev.skewer.editing.tools.snap;

import org.jspecify.annotations.NullMarked;
