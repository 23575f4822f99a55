package dev.skewer.scene.probes;

import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How many pixels a metre does a named camera have at a point? */
public record Density(String camera, Vec3 at, @Nullable Double atLeast) implements Question {
    static final ProbeSchema<Density> SCHEMA = new ProbeSchema<>(
            Density.class,
            new Density("", Vec3.ZERO, null),
            List.of(
                    ProbeField.camera(Density::camera, (old, camera) -> new Density(camera, old.at, old.atLeast)),
                    ProbeField.point("at", "At", Density::at, (old, at) -> new Density(old.camera, at, old.atLeast)),
                    new ProbeField<>(
                            "atLeast",
                            "At least",
                            density -> Optional.ofNullable(density.atLeast),
                            (old, least) -> new Density(old.camera, old.at, least.orElse(null)),
                            ProbeField.Visitor::density)));

    @Override
    public ProbeKind kind() {
        return ProbeKind.DENSITY;
    }

    @Override
    public List<String> references() {
        return List.of(camera);
    }

    @Override
    public List<String> cameras() {
        return List.of(camera);
    }

    @Override
    public boolean isRule() {
        return atLeast != null;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.density(this);
    }
}
