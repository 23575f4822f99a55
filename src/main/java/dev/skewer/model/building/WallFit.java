package dev.skewer.model.building;

import java.util.List;

/**
 * How a wall is shaped by what is round it, in its own space. No file holds this; it is worked out from the scene.
 *
 * @param overhead where one of these is, the lowest is the wall's top
 */
public record WallFit(Joint start, Joint end, List<Overhead> overhead) {
    public static final WallFit NONE = new WallFit(Joint.NONE, Joint.NONE, List.of());
}
