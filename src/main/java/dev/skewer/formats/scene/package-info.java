/** The scene file. Internal. */
@NullMarked
package dev.skewer.formats.scene;

import org.jspecify.annotations.NullMarked;
