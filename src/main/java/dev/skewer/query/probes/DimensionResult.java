package dev.skewer.query.probes;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Dimension;
import java.util.stream.Collectors;

/** A dimension as it stands now. */
public record DimensionResult(Dimension question, Dimension.Line line) implements ProbeResult {
    static DimensionResult of(Dimension question, Inquiry inquiry) {
        return new DimensionResult(question, question.lineIn(inquiry.scene().objects()));
    }

    @Override
    public Double value() {
        return line.length();
    }

    @Override
    public boolean ok() {
        return true;
    }

    @Override
    public Words forCommand() {
        return new Words(
                Decimals.metres(line.length()) + " m", question.axis() == null ? "" : "along " + question.axis());
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        String objects = question.references().stream()
                .distinct()
                .map(id -> Subjects.nameOf(id, scene))
                .collect(Collectors.joining(" to "));
        String along = forCommand().remark();
        return new Words(
                unit.format(line.length()), objects + (objects.isEmpty() || along.isEmpty() ? "" : ", ") + along);
    }
}
