package dev.skewer.ui.files;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.units.LengthUnit;
import dev.skewer.units.Unit;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;

/** Asks which unit and up axis a model was made in, and shows the size that results. */
public final class ImportDialog {
    private static final List<Unit> UNITS = List.of(Unit.METRE, Unit.CENTIMETRE, Unit.MILLIMETRE, Unit.INCH, Unit.FOOT);

    private final Bounds bounds;
    private final LengthUnit shownIn;

    @FXML
    private ChoiceBox<Unit> unit;

    @FXML
    private ChoiceBox<Axis> up;

    @FXML
    private Label size;

    private ImportDialog(Bounds bounds, LengthUnit shownIn) {
        this.bounds = bounds;
        this.shownIn = shownIn;
    }

    /** Scene files and box lists state their own units. */
    static boolean isModel(Path file) {
        return !file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(json|csv|tsv)");
    }

    /** Gives {@code accepted} the transform from the model's space to the world. With empty bounds there is nothing to ask. */
    static void askIfAny(
            Bounds bounds,
            String verb,
            String name,
            Dialogs dialogs,
            LengthUnit shownIn,
            Consumer<Transform> accepted) {
        if (bounds.isEmpty()) {
            accepted.accept(Transform.IDENTITY);
            return;
        }
        ImportDialog dialog = new ImportDialog(bounds, shownIn);
        dialogs.show(
                verb + " " + name,
                Fxml.load("import", dialog),
                Dialogs.Choice.usual(verb, () -> accepted.accept(dialog.conversion())),
                Dialogs.Choice.CANCEL);
    }

    @FXML
    void initialize() {
        Bind.choices(unit, UNITS, Unit::title);
        Bind.choices(
                up, List.of(Axis.Y, Axis.Z), axis -> axis == Axis.Y ? "Y (glTF, most games)" : "Z (CAD, 3D printing)");
        unit.setValue(UNITS.get(0));
        up.setValue(Axis.Y);
        unit.valueProperty().addListener(changed -> showSize());
        up.valueProperty().addListener(changed -> showSize());
        showSize();
    }

    private Transform conversion() {
        return Transform.of(
                Vec3.ZERO,
                new Vec3(up.getValue() == Axis.Z ? -90 : 0, 0, 0),
                Vec3.ONE.times(unit.getValue().factor()));
    }

    private void showSize() {
        Vec3 extent = conversion().apply(bounds).size();
        size.setText(shownIn.format(extent.x()) + " wide\n" + shownIn.format(extent.y()) + " high\n"
                + shownIn.format(extent.z()) + " deep");
    }
}
