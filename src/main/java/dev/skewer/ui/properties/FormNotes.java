package dev.skewer.ui.properties;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.Form;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.sensor.Beams;
import java.util.List;
import java.util.Objects;
import org.locationtech.jts.geom.Polygon;

/** What Properties says of an object's form, besides its rows. */
final class FormNotes implements Form.Visitor<List<String>> {
    private final LengthUnit unit;

    private FormNotes(LengthUnit unit) {
        this.unit = unit;
    }

    static List<String> of(Form form, LengthUnit unit) {
        return form.accept(new FormNotes(unit));
    }

    @Override
    public List<String> primitive(Form.Primitive primitive) {
        return List.of();
    }

    @Override
    public List<String> model(Form.Model model) {

        ModelMesh mesh = model.mesh();
        if (mesh == null) {
            return List.of(Objects.requireNonNullElse(model.fault(), "Missing model: " + model.source()));
        }

        return List.of(model.fileName() + (model.part() == null ? "" : " › " + model.part()) + ", "
                + Decimals.count(mesh.triangles().triangleCount(), "triangle"));
    }

    @Override
    public List<String> wall(Form.Wall wall) {
        WallSpec plan = wall.spec();
        return List.of(
                unit.format(plan.path().length()) + " of centre line",
                Decimals.count(plan.path().segmentCount(), "segment") + ", "
                        + Decimals.count(plan.openings().size(), "opening"));
    }

    @Override
    public List<String> slab(Form.Slab slab) {
        return List.of("Area "
                + unit.formatArea(
                        slab.footprint().stream().mapToDouble(Polygon::getArea).sum()));
    }

    @Override
    public List<String> roof(Form.Roof roof) {
        return List.of("Select an edge to give it a pitch of its own; 90° makes a gable.");
    }

    @Override
    public List<String> stair(Form.Stair stair) {
        return List.of(Decimals.count(stair.spec().risers(), "riser") + " of "
                + unit.format(stair.spec().height() / stair.spec().risers()));
    }

    @Override
    public List<String> storey(Form.Storey storey) {
        return List.of();
    }

    @Override
    public List<String> instance(Form.Instance instance) {
        return List.of();
    }

    @Override
    public List<String> sensor(Form.Sensor sensor) {
        return sensor.device() instanceof Beams beams ? List.of(Decimals.count(beams.count(), "beam")) : List.of();
    }

    @Override
    public List<String> group(Form.Group group) {
        return List.of();
    }
}
