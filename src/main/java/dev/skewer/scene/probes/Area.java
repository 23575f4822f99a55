package dev.skewer.scene.probes;

import dev.skewer.building.PlanPoint;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What share of the free part of an outline, at the height {@code y}, does some camera see?
 *
 * @param cameras empty for all
 * @param density the least that counts as seen, in pixels a metre; null for any
 */
public record Area(
        List<PlanPoint> outline,
        double y,
        List<String> cameras,
        @Nullable Double density,
        @Nullable Double atLeast) implements Question {
    static final ProbeSchema<Area> SCHEMA = new ProbeSchema<>(
            Area.class,
            new Area(List.of(), 0, List.of(), null, null),
            List.of(
                    new ProbeField<>(
                            "outline",
                            "",
                            Area::outline,
                            (old, outline) -> new Area(outline, old.y, old.cameras, old.density, old.atLeast),
                            ProbeField.Visitor::outline),
                    new ProbeField<>(
                            "y",
                            "Height",
                            Area::y,
                            (old, y) -> new Area(old.outline, y, old.cameras, old.density, old.atLeast),
                            ProbeField.Visitor::height),
                    new ProbeField<>(
                            "cameras",
                            "Cameras",
                            Area::cameras,
                            (old, cameras) -> new Area(old.outline, old.y, cameras, old.density, old.atLeast),
                            ProbeField.Visitor::cameras),
                    new ProbeField<>(
                            "density",
                            "Density",
                            area -> Optional.ofNullable(area.density),
                            (old, density) ->
                                    new Area(old.outline, old.y, old.cameras, density.orElse(null), old.atLeast),
                            ProbeField.Visitor::density),
                    ProbeField.leastShare(
                            area -> Optional.ofNullable(area.atLeast),
                            (old, least) ->
                                    new Area(old.outline, old.y, old.cameras, old.density, least.orElse(null)))));

    public Area {
        outline = List.copyOf(outline);
        cameras = List.copyOf(cameras);
    }

    @Override
    public ProbeKind kind() {
        return ProbeKind.AREA;
    }

    @Override
    public List<String> references() {
        return cameras;
    }

    @Override
    public boolean isRule() {
        return atLeast != null;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.area(this);
    }
}
