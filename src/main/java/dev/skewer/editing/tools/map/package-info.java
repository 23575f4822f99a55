/** The camera map in a window, and the commands that go with it. Internal. */
@NullMarked
package dev.skewer.editing.tools.map;

import org.jspecify.annotations.NullMarked;
