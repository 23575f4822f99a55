package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import java.util.function.ToDoubleFunction;

/** A datasheet's figure that may be a range, as a varifocal's are. Its ends may be given either way round. */
public record Span(double least, double most) {
    public Span {
        double first = least;
        least = Math.min(first, most);
        most = Math.max(first, most);
        if (!(least > 0 && Double.isFinite(most))) {
            throw new UserError("a lens's figures must be greater than 0");
        }
    }

    public static Span of(double only) {
        return new Span(only, only);
    }

    /** Reads one figure, or two with a dash, a tilde or "to" between them. */
    public static Span parse(String text, ToDoubleFunction<String> figure) {
        String[] ends = text.strip().split("(?i)(?<=[^\\s=])\\s*([-–—−~]|to)\\s*", 2);
        return new Span(figure.applyAsDouble(ends[0]), figure.applyAsDouble(ends[ends.length - 1]));
    }

    public boolean isRange() {
        return least < most;
    }

    public boolean holds(double figure) {
        return figure >= least && figure <= most;
    }

    /** Such as "2.8–12 mm". */
    public String text(String unit) {
        return Decimals.upTo(least, 3) + (isRange() ? "–" + Decimals.upTo(most, 3) : "") + unit;
    }
}
