package dev.skewer.ui.properties;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.UnderlayEdits;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayContent;
import java.nio.file.Path;
import java.util.List;

/** The rows for an underlay. It turns and is scaled about its middle, since its own origin may be far away. */
final class UnderlayRows {
    /** The length of one of the file's units, pixels or points. */
    private static final Quantity SCALE = Quantity.length(LengthUnit.MILLIMETRES);

    private UnderlayRows() {}

    static List<Row<?>> of(RowContext context, Element element) {
        Fields<Underlay> fields = Fields.of(context, element::underlayIn, UnderlayEdits::replace);
        fields.text("Name", Underlay::name, Underlay::withName);
        fields.length("Height", Underlay::elevation, (old, y) -> moved(old, Axis.Y, y));
        for (Axis axis : List.of(Axis.X, Axis.Z)) {
            fields.length(
                    "Position " + axis,
                    old -> old.placement().position().get(axis),
                    (old, value) -> moved(old, axis, value));
        }
        fields.number(
                "Rotation",
                () -> Quantity.ANGLE,
                0.1,
                old -> old.placement().rotation(),
                (old, degrees) -> turned(old, degrees, old.placement().scale()));
        fields.number(
                "Scale",
                () -> SCALE,
                1e-6,
                old -> old.placement().scale(),
                (old, scale) -> turned(old, old.placement().rotation(), scale));
        if (fields.current()
                .filter(underlay -> underlay.extents().getWidth() > 0)
                .isPresent()) {
            fields.length(
                    "Width",
                    old -> old.extents().getWidth() * old.placement().scale(),
                    (old, width) -> turned(
                            old,
                            old.placement().rotation(),
                            width / old.extents().getWidth()));
        }
        fields.number(
                "Opacity",
                () -> Quantity.SHARE,
                0.005,
                old -> old.display().opacity(),
                (old, share) -> old.withOpacity(Math.max(0, Math.min(1, share))));
        fields.file(
                "File",
                old -> old.file().source(),
                (old, source) -> reread(old, source.strip(), old.file().page()));
        if (fields.current()
                .filter(underlay -> UnderlayFiles.hasPages(underlay.file().source()))
                .isPresent()) {
            fields.file(
                    "Page",
                    old -> Integer.toString(old.file().page()),
                    (old, page) -> reread(old, old.file().source(), (int)
                            Quantity.NUMBER.parse(page).applyAsDouble(old.file().page())));
        }
        fields.flag("Visible", Underlay::visible, Underlay::withVisible);
        fields.flag("Locked", Underlay::locked, Underlay::withLocked);
        return fields.rows();
    }

    private static Underlay moved(Underlay old, Axis axis, double value) {
        return old.withPlacement(
                old.placement().withPosition(old.placement().position().with(axis, value)));
    }

    private static Underlay turned(Underlay old, double rotation, double scale) {
        if (!(scale > 0)) {
            throw new UserError("It must be greater than 0");
        }
        Vec3 middle = old.bounds().isEmpty()
                ? old.placement().position()
                : old.bounds().center();
        return old.withPlacement(old.placement().about(PlanPoint.of(middle), rotation, scale));
    }

    /** Another file, or another page, in the same place.  */
    private static Underlay reread(Underlay old, String source, int page) {
        if (page < 1) {
            throw new UserError("Pages count from 1");
        }
        Path beside = old.content() instanceof UnderlayContent.Absent
                ? Path.of("")
                : LocalPaths.folderOf(Path.of(old.file().source()));
        Path file = LocalPaths.resolve(beside, source)
                .orElseThrow(() -> new UserError("That is not a file on this computer"));
        int chosen = UnderlayFiles.hasPages(source) ? page : 1;
        return old.withFile(UnderlayFiles.open(file, chosen, share -> Job.checkCancelled())
                .underlay()
                .file());
    }
}
