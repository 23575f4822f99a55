package dev.skewer.ui.files;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.ModelConversion;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.kit.Bind;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;

/** Asks which unit and up axis a model was made in, starting from those it declares, and shows the size that results. */
public final class ModelCard {

    private final Bounds bounds;
    private final Optional<ModelSpace> declared;
    private final LengthUnit shownIn;

    @FXML
    private ChoiceBox<Double> unit;

    @FXML
    private ChoiceBox<Axis> up;

    @FXML
    private Label size;

    ModelCard(Bounds bounds, Optional<ModelSpace> declared, LengthUnit shownIn) {
        this.bounds = bounds;
        this.declared = declared;
        this.shownIn = shownIn;
    }

    @FXML
    void initialize() {
        ModelSpace start = declared.orElse(ModelConversion.AS_IT_IS);
        double metres = ModelConversion.unitOf(start).map(Unit::factor).orElse(start.metresPerUnit());
        String mark = declared.isPresent() ? " (as the file says)" : "";
        Bind.choices(
                unit,
                Stream.concat(Unit.DEFAULT_LENGTHS.stream().map(Unit::factor), Stream.of(metres))
                        .distinct()
                        .toList(),
                factor -> titleOf(factor) + (factor == metres ? mark : ""));
        Bind.choices(
                up,
                Stream.of(Axis.Y, Axis.Z, start.up()).distinct().toList(),
                axis -> axis
                        + (axis == start.up() && declared.isPresent()
                                ? mark
                                : axis == Axis.Y ? " (glTF, most games)" : " (CAD, 3D printing)"));
        unit.setValue(metres);
        up.setValue(start.up());
        unit.valueProperty().addListener(changed -> showSize());
        up.valueProperty().addListener(changed -> showSize());
        showSize();
    }

    ModelSpace chosen() {
        boolean negative = declared.filter(own -> own.negative() && own.up() == up.getValue())
                .isPresent();
        return new ModelSpace(unit.getValue(), up.getValue(), negative);
    }

    private static String titleOf(double metres) {
        return ModelConversion.unitOf(new ModelSpace(metres, Axis.Y))
                .map(Unit::title)
                .orElse(Decimals.exact(metres) + " m");
    }

    private void showSize() {
        Vec3 extent = ModelConversion.placement(chosen())
                .parentFromLocal()
                .apply(bounds)
                .size();
        size.setText(shownIn.format(extent.x()) + " wide\n" + shownIn.format(extent.y()) + " high\n"
                + shownIn.format(extent.z()) + " deep");
    }
}
