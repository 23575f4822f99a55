package dev.skewer.output.report;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.probes.Access;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Route;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.probes.Answer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** What the figures of routes, access and escapes take for granted. */
final class Assumptions {
    private Assumptions() {}

    /** A paragraph for each such kind among the answers, and nothing if there is none. */
    static void addTo(Pages pages, List<Answer> answers, LengthUnit unit) throws IOException {
        List<String> notes = answers.stream()
                .flatMap(answer -> of(answer.probe().question(), unit).stream())
                .distinct()
                .toList();
        for (String note : notes) {
            pages.space(2);
            pages.paragraph(note, Pages.BODY.in(Ink.GREY));
        }
        if (!notes.isEmpty()) {
            pages.space(2);
            pages.paragraph(
                    "These figures come from the model as drawn, with every door open. They are no certificate.",
                    Pages.BODY.in(Ink.GREY));
        }
    }

    private static Optional<String> of(Question question, LengthUnit unit) {
        return Optional.ofNullable(
                switch (question.kind()) {
                    case ROUTE ->
                        "A route's width is that of the widest upright cylinder that slides through. Its length is that of the way drawn, which need not be the shortest.";
                    case ACCESS -> ofAccess((Access) question, unit);
                    case ESCAPE -> ofEscape((Escape) question, unit);
                    default -> null;
                });
    }

    private static String ofAccess(Access access, LengthUnit unit) {
        return "Access takes a truck as " + cylinder(access.width(), access.heights(), unit)
                + ", on level ground. It must stand before the middle of a bay's front or back. Turning, reach and lift height are not checked.";
    }

    private static String ofEscape(Escape escape, LengthUnit unit) {
        return "Escape takes a person as " + cylinder(escape.width(), escape.heights(), unit)
                + ", who knows the shortest way to the middle of an exit. "
                + (escape.followsFloors()
                        ? "Stairs count by their sloping length. A platform with no stair near it is taken for a ceiling. "
                        : "The ground is taken as level and without edges. ")
                + "Closed places under 1 m² are left out. Crowds, smoke, a second way out and the exits' capacity are not checked.";
    }

    private static String cylinder(double width, Route.Heights heights, LengthUnit unit) {
        return "an upright cylinder " + unit.formatShort(width) + " wide, from " + unit.formatShort(heights.low())
                + " to " + unit.formatShort(heights.high()) + " high";
    }
}
