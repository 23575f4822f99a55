package dev.skewer.formats;

import dev.skewer.base.units.Rounding;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placement;
import dev.skewer.model.document.Scene;
import java.util.Optional;

/** Brings a model from its own unit and axes into the world's. Only its group is moved, so its parts stay as the file has them. */
public final class ModelConversion {
    /** How a model is read unless its file or the user says otherwise. */
    public static final ModelSpace AS_IT_IS = new ModelSpace(1, Axis.Y);

    private ModelConversion() {}

    public static Placement.Trs placement(ModelSpace space) {
        Vec3 rotation =
                switch (space.up()) {
                    case X -> new Vec3(0, 0, space.negative() ? -90 : 90);
                    case Y -> new Vec3(space.negative() ? 180 : 0, 0, 0);
                    case Z -> new Vec3(space.negative() ? 90 : -90, 0, 0);
                };
        return new Placement.Trs(Vec3.ZERO, rotation, Vec3.ONE.times(space.metresPerUnit()));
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

    /** As the options say, or else the file. With an anchor, that point of the model's bounds goes to the origin. */
    static Scene converted(Scene model, Optional<ModelSpace> declared, ReadOptions options) {
        ModelSpace space = declared.orElse(AS_IT_IS).overruledBy(options.unit(), options.up());
        return anchored(model, placement(space), options, space.up());
    }

    /** With its one group at {@code placement}, and then with any anchor at the origin. */
    static Scene anchored(Scene model, Placement placement, ReadOptions options, Axis up) {
        Scene scene = placed(model, placement);
        return options.anchor()
                .filter(anchor -> !scene.bounds().isEmpty())
                .map(anchor -> {
                    Bounds bounds = scene.bounds();
                    Vec3 shift = anchor.toCentre(bounds.size(), up).minus(bounds.center());
                    return placed(model, placement.withPosition(Rounding.tidy(shift)));
                })
                .orElse(scene);
    }

    private static Scene placed(Scene model, Placement placement) {
        String group = model.objects().childrenOf(null).iterator().next();
        return model.withObjects(model.objects().update(group, object -> object.withPlacement(placement)));
    }
}
