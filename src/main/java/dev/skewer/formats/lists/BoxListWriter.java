package dev.skewer.formats.lists;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Rounding;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a box list. It has no column for scale, so that goes into each row's size and its children's places. */
public final class BoxListWriter {
    private final Hierarchy objects;
    private final CsvWriter csv;
    private final List<String> notes;
    private final boolean withStates;
    private final Warnings warnings;
    private final Progress progress;
    private int written;

    /** A row's numbers, and the part of its object's transform that they omit, which its children's rows include. */
    private record BoxNumbers(
            Vec3 position,
            Vec3 rotation,
            Vec3 size,
            @Nullable Transform rest) {}

    private BoxListWriter(Hierarchy objects, Writer out, Warnings warnings, Progress progress) throws IOException {
        List<SceneObject> all = objects.all().stream().map(Placed::object).toList();
        this.objects = objects;
        this.csv = new CsvWriter(out, all.stream().map(object -> object.id() + object.name() + object.notes()));
        this.notes = all.stream()
                .flatMap(object -> object.notes().keySet().stream())
                .distinct()
                .toList();
        this.withStates = all.stream().anyMatch(object -> !object.visible() || object.locked());
        this.warnings = warnings;
        this.progress = progress;
    }

    public static void write(Hierarchy objects, Writer out, Warnings warnings, Progress progress) throws IOException {
        if (objects.size() == 0) {
            throw new UserError("", "the scene has no objects to export");
        }
        List<String> seeThrough = objects.all().stream()
                .filter(placed -> placed.object().form().shape() != null
                        && placed.object().shownOpacity() < 1)
                .map(Placed::name)
                .toList();
        if (!seeThrough.isEmpty()) {
            warnings.add("a box list holds no role or opacity, so these become solid and opaque: "
                    + Messages.quoteSome(seeThrough));
        }
        BoxListWriter writer = new BoxListWriter(BoxedWalls.of(objects, warnings), out, warnings, progress);
        List<String> header =
                new ArrayList<>(List.of("name x y z width height depth rx ry rz shape color id parent".split(" ")));
        header.addAll(writer.withStates ? List.of("visible", "locked") : List.of());
        writer.notes.forEach(title -> header.add(ColumnTitle.ofNote(title)));
        writer.csv.row(header);
        writer.writeChildren(null, null);
    }

    private void writeChildren(@Nullable String parent, @Nullable Transform rest) throws IOException {
        for (String id : objects.childrenOf(parent)) {
            progress.report((double) written++ / objects.size());
            Placed placed = objects.get(id);
            if (placed.worldFromLocal().isSingular()) {
                warnings.add("objects that are scaled to nothing are left out");
                continue;
            }
            BoxNumbers row = rowOf(placed.object(), rest);
            write(placed, row);
            writeChildren(id, row.rest());
        }
    }

    private BoxNumbers rowOf(SceneObject object, @Nullable Transform inherited) {
        Shape shape = object.form().shape();
        Placement own = object.placement();
        if (inherited == null
                && fitsARow(object.form())
                && own instanceof Placement.Trs trs
                && trs.scale().equals(Vec3.ONE)) {
            return new BoxNumbers(
                    trs.position(), trs.rotation(), shape instanceof Solid solid ? solid.size() : Vec3.ZERO, null);
        }
        Transform whole = inherited == null ? own.parentFromLocal() : inherited.times(own.parentFromLocal());
        // Every solid is its own mirror image in X, which is where a mirror is put.
        Placement nearest = Placement.of(whole);
        if (nearest instanceof Placement.Matrix && shape != null) {
            warnings.add("a box list cannot hold shear: " + Messages.quote(object.name()) + " is written without it");
        }
        if (!fitsARow(object.form())) {
            warnings.add(
                    "a box list cannot hold " + object.form().word() + "s: each is written as the box that bounds it");
        }
        Bounds bounds = shape == null ? Bounds.around(Vec3.ZERO, Vec3.ZERO) : shape.bounds();
        Placement.Trs trs = nearest.trs();
        Vec3 centre = Rounding.tidy(whole.point(bounds.center()));
        Transform rest =
                Transform.of(centre, trs.rotation(), Vec3.ONE).inverse().times(whole);
        return new BoxNumbers(
                centre,
                trs.rotation(),
                Rounding.tidy(bounds.size().times(trs.scale().map(Math::abs))),
                rest);
    }

    /** Whether a shape and a size say all about a form. Any other is written as the box that bounds it. */
    private static boolean fitsARow(Form form) {
        return switch (form.kind()) {
            case PRIMITIVE, GROUP, STOREY, INSTANCE, CAMERA, SCANNER -> true;
            case MODEL, WALL, SLAB, ROOF, STAIR -> false;
        };
    }

    private void write(Placed placed, BoxNumbers row) throws IOException {
        SceneObject object = placed.object();
        List<Object> cells = new ArrayList<>(List.of(object.name()));
        for (Vec3 vector : List.of(row.position(), row.size(), row.rotation())) {
            cells.addAll(List.of(vector.x(), vector.y(), vector.z()));
        }
        cells.add(
                object.form().kind() == FormKind.STOREY
                        ? Form.GROUP.word()
                        : fitsARow(object.form()) ? object.form().word() : SolidKind.BOX.word());
        cells.add(object.color() == null ? "" : object.color().hex());
        cells.add(object.id());
        cells.add(Objects.requireNonNullElse(placed.parent(), ""));
        cells.addAll(withStates ? List.of(object.visible(), object.locked()) : List.of());
        notes.forEach(title -> cells.add(object.notes().getOrDefault(title, "")));
        csv.row(cells);
    }
}
