/** Filling an area with rows of a thing, between aisles that are clear and connected. */
@NullMarked
package dev.skewer.editing.tools.fill;

import org.jspecify.annotations.NullMarked;
