package dev.skewer.query.probes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Density;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Sight;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A camera's pixel density at a point.
 *
 * @param density 0 if the point is out of view, hidden or looked at too steeply
 * @param blocker the first object that hides it
 */
public record DensityResult(
        Density question,
        NamedCamera camera,
        double density,
        @Nullable String blocker,
        boolean tooSteep) implements ProbeResult {
    static DensityResult of(Density question, Inquiry inquiry) {
        ScenePicker picker = inquiry.picker();

        Sight sight = Subjects.sight(Subjects.camera(inquiry.scene(), question.camera()), true, question.steepest());
        inquiry.requireModels(picker::blocksSight);
        Vec3 at = question.at();
        String blocker =
                sight.frames(at) ? sight.blockerOf(at, picker).map(Hit::key).orElse(null) : null;
        boolean seen = sight.frames(at) && blocker == null;
        boolean tooSteep = seen && sight.isTooSteep(at);
        return new DensityResult(
                question, sight.camera(), seen && !tooSteep ? sight.densityAt(at) : 0, blocker, tooSteep);
    }

    @Override
    public Double value() {
        return density;
    }

    @Override
    public boolean ok() {
        return Threshold.meets(density, question.atLeast(), !camera.active());
    }

    @Override
    public Words forCommand() {
        return words(camera.id(), id -> id);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(camera.name(), id -> Subjects.nameOf(id, scene));
    }

    private Words words(String from, UnaryOperator<String> nameOf) {
        Double least = question.atLeast();
        String why = !camera.active()
                ? ", which is hidden"
                : blocker != null
                        ? ", hidden by " + nameOf.apply(blocker)
                        : tooSteep
                                ? ", which looks down more steeply than "
                                        + Quantity.ANGLE.format(Steepest.orAny(question.steepest()))
                                : density == 0 ? ", out of view" : "";
        return new Words(
                Quantity.DENSITY.format(density),
                "from " + from + why + (least == null ? "" : "; at least " + Quantity.DENSITY.format(least)));
    }
}
