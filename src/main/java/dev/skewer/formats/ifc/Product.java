package dev.skewer.formats.ifc;

import dev.skewer.formats.step.Entity;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Map;

/**
 * All that was read of an element, a space or a storey.
 *
 * @param holders the numbers of the entities that it is in, innermost first
 * @param floor of a space, faces that cover its plan, in the project's axes
 */
record Product(
        Entity entity,
        String name,
        List<Integer> holders,
        Transform worldFromLocal,
        Bodies.Body body,
        List<Vec3[]> floor,
        Map<String, String> notes) {}
