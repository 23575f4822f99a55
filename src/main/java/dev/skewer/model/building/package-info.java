/** Walls and slabs: their plans, and the solids that those make. Internal. */
@NullMarked
package dev.skewer.model.building;

import org.jspecify.annotations.NullMarked;
