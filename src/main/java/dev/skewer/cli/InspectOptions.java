package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.diagnosis.EngineDiagnosis;
import dev.skewer.query.diagnosis.Explanation;
import dev.skewer.query.diagnosis.PastedNumbers;
import dev.skewer.query.diagnosis.WhyNotPicked;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that ask about a ray, beyond what it hits. */
final class InspectOptions {
    @Option(names = "--explain", description = "Each step from pixel to hit, with its numbers.")
    private boolean explain;

    @Option(names = "--why-not", paramLabel = "ID", description = "Why a click there does not select this object.")
    private @Nullable String whyNot;

    @Option(
            names = "--engine-direction",
            paramLabel = "X,Y,Z",
            description = "The direction your engine computed for the pixel; names its mistake.")
    private @Nullable String engineDirection;

    @Option(names = "--engine-origin", paramLabel = "X,Y,Z", description = "Where that ray starts.")
    private @Nullable String engineOrigin;

    boolean asksAnything() {
        return explain || whyNot != null || comparesEngine();
    }

    boolean comparesEngine() {
        return engineDirection != null || engineOrigin != null;
    }

    List<RayReport> reportsOn(Query query, ScenePicker picker) {
        List<RayReport> reports = new ArrayList<>();
        if (explain) {
            reports.add(new RayReport.Steps(
                    query instanceof Query.AtPixel at
                            ? Explanation.ofPixel(picker, at.view(), at.x(), at.y(), at.method())
                            : Explanation.ofRay(picker, query.ray())));
        }
        if (whyNot != null) {
            String id = idOf(whyNot, picker.objects());
            reports.add(new RayReport.WhyNot(id, WhyNotPicked.of(picker, query.ray(), id)));
        }
        if (comparesEngine() && query instanceof Query.AtPixel at) {
            Vec3 origin = engineOrigin == null ? null : vector("--engine-origin", engineOrigin);
            Vec3 direction = vector("--engine-direction", engineDirection);
            reports.add(new RayReport.Engine(Arguments.of(
                    "--engine-direction", () -> EngineDiagnosis.of(at.view(), at.x(), at.y(), origin, direction))));
        }
        return reports;
    }

    private static Vec3 vector(String option, @Nullable String text) {
        if (text == null) {
            throw new UserError("", option + " is missing");
        }
        return Arguments.of(option, () -> PastedNumbers.vector(text));
    }

    /** A name is accepted in place of an id, if only one object has it. */
    private static String idOf(String typed, Hierarchy objects) {
        if (objects.contains(typed)) {
            return typed;
        }
        List<Placed> named = new ArrayList<>();
        objects.forEachWithParts(placed -> {
            if (placed.name().equals(typed)) {
                named.add(placed);
            }
        });
        if (named.size() != 1) {
            throw new UserError(
                    "--why-not",
                    named.isEmpty()
                            ? "no object has the id or name " + Messages.quote(typed)
                            : named.size() + " objects are named " + Messages.quote(typed) + "; give an id, such as "
                                    + named.get(0).id());
        }
        return named.get(0).id();
    }
}
