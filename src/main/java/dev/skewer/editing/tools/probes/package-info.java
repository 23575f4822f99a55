/** Probes in the editor: adding them, keeping their answers fresh, and drawing those. Internal. */
@NullMarked
package dev.skewer.editing.tools.probes;

import org.jspecify.annotations.NullMarked;
