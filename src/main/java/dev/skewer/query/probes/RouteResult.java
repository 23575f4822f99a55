package dev.skewer.query.probes;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Route;
import dev.skewer.query.routes.WidestPath;
import java.util.Map;
import java.util.Optional;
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
        return words(length -> Decimals.metres(length) + " m", LengthUnit.METRES, id -> id);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(unit::format, unit, id -> Subjects.nameOf(id, scene));
    }

    /** A few words for a drawing. */
    public String caption(LengthUnit unit) {
        return widest.width() == 0
                ? "no way through"
                : widthIn(unit::format)
                        + lengthIn(unit).map(words -> ", " + words).orElse("");
    }

    private String widthIn(DoubleFunction<String> length) {
        return Double.isFinite(widest.width()) ? length.apply(widest.width()) + " wide" : "any width";
    }

    private Optional<String> lengthIn(LengthUnit unit) {
        return widest.length().stream()
                .mapToObj(length -> EscapeResult.walked(length, unit) + " long")
                .findFirst();
    }

    @Override
    public Map<String, Object> jsonValues() {
        return widest.length().isPresent() ? Map.of("length", widest.length().getAsDouble()) : Map.of();
    }

    private Words words(DoubleFunction<String> length, LengthUnit unit, UnaryOperator<String> nameOf) {
        Double least = question.atLeast();
        String where = widest.width() == 0
                ? "no way through"
                : widest.limits().isEmpty()
                        ? "nothing is in the way"
                        : "narrowest at " + widest.limits().stream().map(nameOf).collect(Collectors.joining(" and "));
        return new Words(
                widthIn(length),
                lengthIn(unit).map(words -> words + "; ").orElse("") + where + " for a load "
                        + length.apply(question.heights().high()) + " high"
                        + (least == null ? "" : "; at least " + length.apply(least) + " wide"));
    }
}
