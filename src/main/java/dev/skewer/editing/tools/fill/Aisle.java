package dev.skewer.editing.tools.fill;

import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.Intervals.Span;
import java.util.List;

/**
 * An aisle, and the places that face it.
 *
 * @param strip its extent along Z
 * @param clear the stretches of it, along X, that nothing stands in
 */
record Aisle(Span strip, Intervals clear, List<Place> places) {
    /**
     * Where a copy may stand, inside the area.
     *
     * @param beyond whether it is on the aisle's far side, and so faces back
     * @param stretch the number of the clear stretch from which it is reached; −1 if it is in the way of something or cannot be reached
     */
    record Place(Span along, Span strip, boolean beyond, int stretch) {
        boolean fits() {
            return stretch >= 0;
        }
    }

    List<Place> fitting() {
        return places.stream().filter(Place::fits).toList();
    }
}
