package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.routes.Passage;
import dev.skewer.concurrent.Progress;
import dev.skewer.io.text.Words;
import dev.skewer.scene.Route;
import dev.skewer.scene.Scene;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The widest load that gets from one end of a route probe to the other. */
public record RouteResult(Route question, Passage passage) implements ProbeResult {
    static RouteResult of(Route question, ScenePicker picker, Progress progress) {
        return new RouteResult(question, Passage.of(question, picker, progress));
    }

    @Override
    public @Nullable Double value() {
        return Double.isFinite(passage.width()) ? passage.width() : null;
    }

    @Override
    public boolean ok() {
        return Threshold.meets(passage.width(), question.atLeast());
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
        String where = passage.width() == 0
                ? "no way through"
                : passage.limits().isEmpty()
                        ? "nothing is in the way"
                        : "narrowest at "
                                + passage.limits().stream().map(nameOf).collect(Collectors.joining(" and "));
        return new Words(
                Double.isFinite(passage.width()) ? length.apply(passage.width()) : "any width",
                where + " for a load " + length.apply(question.heights().high()) + " high"
                        + (least == null ? "" : "; at least " + length.apply(least)));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.route(this);
    }
}
