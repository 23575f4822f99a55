/** The scene file. Internal. */
@NullMarked
package dev.skewer.io.json;

import org.jspecify.annotations.NullMarked;
