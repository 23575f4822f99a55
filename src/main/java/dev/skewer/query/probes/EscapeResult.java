package dev.skewer.query.probes;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.routes.LongestWalk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The longest walk to the nearest exit. */
public record EscapeResult(Escape question, LongestWalk walk) implements ProbeResult {
    static EscapeResult of(Escape question, Inquiry inquiry) {
        // A storey that is not there is the probe's own fault. All else that is refused is the scene's.
        Storeys.floorOf(question.storey(), inquiry.picker().objects());
        inquiry.requireAllModels();
        try {
            return new EscapeResult(question, LongestWalk.of(question, inquiry.picker()));
        } catch (UserError lack) {
            throw new Subjects.Untestable(lack.reason());
        }
    }

    @Override
    public @Nullable Double value() {
        return Double.isFinite(walk.length()) ? walk.length() : null;
    }

    @Override
    public boolean ok() {
        Double most = question.atMost();
        return Double.isFinite(walk.length()) && (most == null || Threshold.meets(most, walk.length()));
    }

    /** A few words for a drawing. */
    public String caption(LengthUnit unit) {
        return value() == null ? "no way out from here" : "longest walk " + walked(walk.length(), unit);
    }

    /** To a decimetre, which is as much as is known of it. */
    static String walked(double length, LengthUnit unit) {
        return unit.formatShort(Rounding.toStep(length, 0.1));
    }

    @Override
    public Words forCommand() {
        return words(LengthUnit.METRES, id -> id);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(unit, id -> Subjects.nameOf(id, scene));
    }

    private Words words(LengthUnit unit, UnaryOperator<String> nameOf) {
        Double most = question.atMost();
        Vec3 from = walk.farthest();
        List<String> remarks = new ArrayList<>();
        remarks.add("from X " + walked(from.x(), unit) + ", Z " + walked(from.z(), unit)
                + (value() == null
                        ? ""
                        : " to the nearest of " + Decimals.count(walk.exits().size(), "exit"))
                + (walk.onStairs() > 0 ? ", " + walked(walk.onStairs(), unit) + " of it on stairs" : ""));
        if (!walk.closedExits().isEmpty()) {
            remarks.add(Decimals.count(walk.closedExits().size(), "exit") + " too narrow, blocked or off the floor");
        }
        for (LongestWalk.ClosedStair stair : walk.closedStairs()) {
            String blocker = stair.blocker();
            remarks.add(nameOf.apply(stair.id())
                    + (blocker == null
                            ? " is too narrow, or has no free floor at an end"
                            : " is blocked by " + nameOf.apply(blocker)));
        }
        if (value() == null
                && walk.closedStairs().isEmpty()
                && !walk.exits().isEmpty()
                && walk.exits().stream().noneMatch(exit -> exit.y() == from.y())) {
            remarks.add("no stair that leads to an exit can be reached");
        }
        remarks.add(most == null ? "no limit is set" : "at most " + unit.formatShort(most));
        return new Words(
                value() == null ? "no way out" : walked(walk.length(), unit) + " walk", String.join("; ", remarks));
    }

    @Override
    public Map<String, Object> jsonValues() {
        return Map.of("farthest", List.of(walk.farthest().x(), walk.farthest().z()));
    }
}
