package dev.skewer.formats;

import dev.skewer.base.UserError;
import dev.skewer.formats.ifc.IfcReader;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Axis;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** IFC files, as scenes that stay linked to them. */
final class BuildingFiles {
    private BuildingFiles() {}

    static Scene read(Source source, ReadOptions options) throws IOException {
        IfcReader.Building building = IfcReader.read(source, ModelSources.of(source.file()));
        Scene scene = building.scene();
        if (scene.links().get(0).sourceIn(scene.objects()).isEmpty()) {
            throw new UserError("", "no element in the file has a shape");
        }
        Placement.Trs declared = ModelConversion.placement(building.declared());
        Placement.Trs wanted = ModelConversion.placement(building.declared().overruledBy(options.unit(), options.up()));
        if (wanted.equals(declared)) {
            return ModelConversion.anchored(scene, Placement.IDENTITY, options, Axis.Z);
        }
        Hierarchy objects = scene.objects();
        for (String storey : objects.storeyIds()) {
            objects = objects.update(storey, object -> object.withForm(Form.GROUP));
        }
        source.warnings().add("its storeys are plain groups, since a storey cannot be scaled or tipped over");
        return ModelConversion.anchored(
                scene.withObjects(objects),
                Placement.of(wanted.parentFromLocal()
                        .times(declared.parentFromLocal().inverse())),
                options,
                options.up().orElse(Axis.Z));
    }

    /** For an object that shows the whole file as one mesh. */
    static ParsedModel asModel(Source source) throws IOException {
        List<ParsedModel.Node> nodes = new ArrayList<>();
        Map<String, ModelMesh> parts = new LinkedHashMap<>();
        for (Placed placed : read(source, ReadOptions.NONE).objects().all()) {
            ModelMesh mesh = placed.form().mesh();
            if (placed.form() instanceof Form.Model model && model.fault() != null) {
                throw new UserError("", model.fault());
            }
            if (mesh != null) {
                parts.put(placed.id(), mesh);
                nodes.add(new ParsedModel.Node(
                        placed.name(), new Placement.Matrix(placed.worldFromLocal()), placed.id(), List.of()));
            }
        }
        return new ParsedModel(nodes, parts);
    }
}
