/** A scene as a building: its storeys, and how its walls, floors, stairs and roofs fit each other. */
@NullMarked
package dev.skewer.model.storeys;

import org.jspecify.annotations.NullMarked;
