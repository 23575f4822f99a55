package dev.skewer.model.probes;

import dev.skewer.base.UserError;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How long is the longest of the shortest ways to an exit, for an upright cylinder of this width?
 *
 * @param outline empty for the storey's floor
 * @param exits empty for the doors that are marked as exits
 */
public record Escape(
        List<PlanPoint> outline,
        List<PlanPoint> exits,
        Route.Heights heights,
        double width,
        @Nullable Double atMost,
        @Nullable String storey)
        implements Question {
    public static final FieldType<List<PlanPoint>> EXITS = new FieldType.Plain<>("exits");

    static final Schema<Escape> SCHEMA = new Schema<>(
            Escape.class,
            Field.of("outline", "", SlabSpec.OUTLINE, Escape::outline).orElse(List.of()),
            Field.of("exits", "", EXITS, Escape::exits).orElse(List.of()),
            Field.of("heights", "Heights", Route.Heights.TYPE, Escape::heights),
            Field.of("width", "Width", FieldType.LENGTH, Escape::width),
            Field.of("atMost", "At most", FieldType.LENGTH, Escape::atMost).optional(),
            Field.of("storey", "Storey", FieldType.STOREY, Escape::storey).optional());

    public Escape {
        outline = List.copyOf(outline);
        exits = List.copyOf(exits);
        if (!(width >= 0.001)) {
            throw new UserError("the width must be at least 0.001 m");
        }
    }

    /** With an outline and exits of its own, it is asked of a level plane that has no edge and no stairs. */
    public boolean followsFloors() {
        return outline.isEmpty() || exits.isEmpty();
    }

    /** A place with no way out fails it, whatever its limit. */
    @Override
    public boolean isRule() {
        return true;
    }
}
