/** The immutable tree of objects and components, and the difference between two trees. Internal. */
@NullMarked
package dev.skewer.scene;

import org.jspecify.annotations.NullMarked;
