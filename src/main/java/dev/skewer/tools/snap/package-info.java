/** Where a dragged point or face comes to rest. Internal. */
@NullMarked
package dev.skewer.tools.snap;

import org.jspecify.annotations.NullMarked;
