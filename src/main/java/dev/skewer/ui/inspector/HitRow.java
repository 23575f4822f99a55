package dev.skewer.ui.inspector;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Pick;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Role;
import dev.skewer.picking.Hit;
import dev.skewer.query.FaceNames;
import dev.skewer.query.Stretches;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One line of the hit table: one stretch of the ray inside an object. Lengths are in metres.
 *
 * @param gap along the ray from the exit of the line before; negative where the two overlap, and empty on the first line.
 *     Zones have none, and are skipped
 */
public record HitRow(
        int number, Placed placed, String fullName, Hit<String> hit, double entry, double exit, Optional<Double> gap) {
    static List<HitRow> of(Pick pick, Hierarchy objects, DistanceMode mode) {
        List<HitRow> rows = new ArrayList<>();
        Optional<Double> lastExit = Optional.empty();
        for (Hit<String> hit : Stretches.of(pick.picker(), pick.ray(), pick.hits())) {
            boolean obstacle = pick.picker().isObstacle(hit.key());
            Optional<Double> gap = lastExit.filter(exit -> obstacle).map(exit -> hit.distance() - exit);
            rows.add(new HitRow(
                    rows.size() + 1,
                    objects.get(hit.key()),
                    objects.fullName(hit.key()),
                    hit,
                    pick.distance(hit.distance(), mode),
                    pick.distance(hit.exit(), mode),
                    gap));
            lastExit = obstacle ? Optional.of(hit.exit()) : lastExit;
        }
        return rows;
    }

    static List<String> headings(DistanceMode mode) {
        String from = " (m, " + mode.title().toLowerCase(Locale.ROOT) + ")";
        return List.of(
                "number",
                "id",
                "name",
                "entry" + from,
                "exit" + from,
                "thickness (m)",
                "gap (m)",
                "x",
                "y",
                "z",
                "face");
    }

    /** The line for a spreadsheet, under {@link #headings}. */
    List<Object> cells() {
        Vec3 point = hit.point();
        Object gapCell = gap.<Object>map(Rounding::tidy).orElse("");
        return List.of(
                number,
                placed.id(),
                fullName,
                entry,
                exit,
                hit.thickness(),
                gapCell,
                point.x(),
                point.y(),
                point.z(),
                face());
    }

    /** The name, with what changes how a click or a gap treats the object. */
    String title() {
        Role role = placed.object().role();
        return fullName.replace('\n', ' ')
                + (role == Role.SOLID || isNamedFor(role) ? "" : " (" + role.word() + ")")
                + (placed.frozen() ? " (locked)" : "");
    }

    /** Such as a window's "Glass". Saying so twice would leave no room for the window's name. */
    private boolean isNamedFor(Role role) {
        return placed.parent() != null && placed.name().equalsIgnoreCase(role.word());
    }

    String face() {
        return FaceNames.of(placed, hit) + (hit.backFace() ? ", inside" : "");
    }
}
