package dev.skewer.output.parts;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One line of a parts list: a component, or a kind of other object.
 *
 * @param component the component's id; null for any other row
 * @param kind "component", "group", or a shape's word in scene files
 * @param within the name of the component or group whose part this is; null for what stands by itself
 * @param size the width, height and depth of one; for a wall its length, height and thickness
 * @param length of all of them together, for walls; otherwise null
 * @param area of all of them together, for walls (one face, less the openings) and slabs; otherwise null
 * @param objects the ids of the scene's top-level things that are or hold them; worked out when asked for
 */
public record PartRow(
        @Nullable String component,
        String name,
        String kind,
        @Nullable String within,
        long quantity,
        Vec3 size,
        @Nullable Double length,
        @Nullable Double area,
        Map<String, String> notes,
        Supplier<List<String>> objects) {
    /** The title of the note that Skewer itself adds where instances differ in size. */
    public static final String SCALES = "scales";

    /** All the notes on one line. */
    public String notesAsText() {
        return notesAsText(title -> true);
    }

    public String notesAsText(Predicate<String> chosen) {
        return notes.entrySet().stream()
                .filter(note -> chosen.test(note.getKey()))
                .map(note -> note.getKey() + ": " + note.getValue())
                .collect(Collectors.joining("; "));
    }

    public String sizeAsText(LengthUnit unit) {
        return unit == LengthUnit.FEET
                ? unit.format(size.x()) + " × " + unit.format(size.y()) + " × " + unit.format(size.z())
                : unit.format(size).replace(", ", " × ");
    }

    public String lengthAsText(LengthUnit unit) {
        return length == null ? "" : unit.format(length);
    }

    public String areaAsText(LengthUnit unit) {
        return area == null ? "" : unit.formatArea(area);
    }

    /** "Rack bay › Deck" for a part. */
    public String fullName() {
        return within == null ? name : within + " › " + name;
    }
}
