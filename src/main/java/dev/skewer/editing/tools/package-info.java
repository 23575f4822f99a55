/** What all tools share: a view's state, snapping, the unit, and the pick under the cursor. Internal. */
@NullMarked
package dev.skewer.editing.tools;

import org.jspecify.annotations.NullMarked;
