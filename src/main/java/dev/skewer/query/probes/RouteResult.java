package dev.skewer.query.probes;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Route;
import dev.skewer.query.routes.WidestPath;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The widest load that gets from one end of a route probe to the other. */
public record RouteResult(Route question, WidestPath widest) implements ProbeResult {
    static RouteResult of(Route question, Inquiry inquiry) {
        inquiry.requireAllModels();
        return new RouteResult(question, WidestPath.of(question, inquiry.picker(), inquiry.progress()));
    }

    @Override
    public @Nullable Double value() {
        return Double.isFinite(widest.width()) ? widest.width() : null;
    }

    @Override
    public boolean ok() {
        return Threshold.meets(widest.width(), question.atLeast());
    }

    @Override
    public Words forCommand() {
        return words(length -> Decimals.metres(length) + " m", id -> id);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(unit::format, id -> Subjects.nameOf(id, scene));
    }

    private Words words(DoubleFunction<String> length, UnaryOperator<String> nameOf) {
        Double least = question.atLeast();
        String where = widest.width() == 0
                ? "no way through"
                : widest.limits().isEmpty()
                        ? "nothing is in the way"
                        : "narrowest at " + widest.limits().stream().map(nameOf).collect(Collectors.joining(" and "));
        return new Words(
                Double.isFinite(widest.width()) ? length.apply(widest.width()) : "any width",
                where + " for a load " + length.apply(question.heights().high()) + " high"
                        + (least == null ? "" : "; at least " + length.apply(least)));
    }
}
