/** The tools that draw and change walls, openings, floors and ceilings. Internal. */
@NullMarked
package dev.skewer.editing.tools.building;

import org.jspecify.annotations.NullMarked;
