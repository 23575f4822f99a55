package dev.skewer.io;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.model.ModelSpace;
import dev.skewer.io.text.ReadOptions;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Placement;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.document.Scene;
import dev.skewer.units.Decimals;
import dev.skewer.units.Unit;
import java.util.Locale;
import java.util.Optional;

/** Brings a model from its own unit and axes into the world's. Only its group is moved, so its parts stay as the file has them. */
public final class ModelConversion {
    /** How a model is read unless the user says otherwise. */
    public static final ModelSpace AS_IT_IS = new ModelSpace(1, Axis.Y);

    private ModelConversion() {}

    public static Placement.Parts placement(ModelSpace space) {
        Vec3 rotation =
                switch (space.up()) {
                    case X -> new Vec3(0, 0, 90);
                    case Y -> Vec3.ZERO;
                    case Z -> new Vec3(-90, 0, 0);
                };
        return new Placement.Parts(Vec3.ZERO, rotation, Vec3.ONE.times(space.metresPerUnit()));
    }

    public static Scene converted(Scene model, ModelSpace space) {
        return placed(model, placement(space));
    }

    /** The unit of this size, if it has a name. */
    public static Optional<Unit> unitOf(ModelSpace space) {
        return Unit.LENGTHS.values().stream()
                .filter(unit -> Math.abs(unit.factor() / space.metresPerUnit() - 1) < 1e-6)
                .findFirst();
    }

    /** As the options say. With an anchor, that point of the model's bounds goes to the origin. */
    static Scene converted(Scene model, Optional<ModelSpace> declared, ReadOptions options, Warnings warnings) {
        declared.ifPresent(space -> warnIfUnheeded(space, options, warnings));
        ModelSpace space = new ModelSpace(
                options.unit().orElse(Unit.METRE).factor(), options.up().orElse(Axis.Y));
        Scene scene = converted(model, space);
        return options.anchor()
                .filter(anchor -> !scene.bounds().isEmpty())
                .map(anchor -> {
                    Bounds bounds = scene.bounds();
                    Vec3 shift = anchor.toCentre(bounds.size(), space.up()).minus(bounds.center());
                    return placed(model, placement(space).withPosition(Rounding.tidy(shift)));
                })
                .orElse(scene);
    }

    private static Scene placed(Scene model, Placement placement) {
        String group = model.objects().childrenOf(null).iterator().next();
        return model.withObjects(model.objects().update(group, object -> object.withPlacement(placement)));
    }

    private static void warnIfUnheeded(ModelSpace declared, ReadOptions options, Warnings warnings) {
        Optional<Unit> unit = unitOf(declared);
        if (options.unit().isEmpty() && !unit.equals(Optional.of(Unit.METRE))) {
            warnings.add(unit.map(named -> "the file declares " + named.title().toLowerCase(Locale.ROOT)
                            + ", but is read in metres; give --unit " + named.symbol() + " to follow it")
                    .orElse("the file declares a unit of " + Decimals.exact(declared.metresPerUnit())
                            + " m, but is read in metres"));
        }
        if (options.up().isEmpty() && declared.up() != Axis.Y) {
            warnings.add("the file declares " + declared.up() + " up, but is read with Y up; give --up "
                    + declared.up().name().toLowerCase(Locale.ROOT) + " to follow it");
        }
    }
}
