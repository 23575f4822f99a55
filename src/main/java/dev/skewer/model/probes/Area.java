package dev.skewer.model.probes;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.storeys.Storeys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What share of the free part of an outline, at the height {@code y} over its storey's floor, or else the world's, does some camera see?
 *
 * @param cameras empty for all
 * @param density the least that counts as seen, in pixels a metre; null for any
 */
public record Area(
        List<PlanPoint> outline,
        double y,
        List<String> cameras,
        @Nullable Double density,
        @Nullable Double atLeast,
        @Nullable String storey,
        @Nullable Double steepest)
        implements Question {
    static final Schema<Area> SCHEMA = new Schema<>(
            Area.class,
            Field.of("outline", "", SlabSpec.OUTLINE, Area::outline),
            Field.of("y", "Height", FieldType.LENGTH, Area::y),
            Field.of("cameras", "Cameras", FieldType.CAMERAS, Area::cameras)
                    .orElse(List.of())
                    .showing("All"),
            Field.of("density", "Density", FieldType.DENSITY, Area::density).optional(),
            Field.atLeast(FieldType.SHARE, Area::atLeast),
            Field.of("storey", "Storey", FieldType.STOREY, Area::storey).optional(),
            Steepest.field(Area::steepest));

    public Area {
        outline = List.copyOf(outline);
        cameras = List.copyOf(cameras);
        Steepest.require(steepest);
    }

    /** One that cameras may look at from any angle. */
    public Area(
            List<PlanPoint> outline,
            double y,
            List<String> cameras,
            @Nullable Double density,
            @Nullable Double atLeast,
            @Nullable String storey) {
        this(outline, y, cameras, density, atLeast, storey, null);
    }

    @Override
    public Question typedOver(Question old) {
        Double before = SCHEMA.values(old, FieldType.DENSITY).findFirst().orElse(null);
        return new Area(outline, y, cameras, density, atLeast, storey, Steepest.afterTyping(steepest, density, before));
    }

    /** The world's height of its plane. */
    public double level(Hierarchy objects) {
        return Storeys.floorOf(storey, objects) + y;
    }

    @Override
    public boolean isRule() {
        return atLeast != null;
    }
}
