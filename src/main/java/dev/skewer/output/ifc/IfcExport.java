package dev.skewer.output.ifc;

import dev.skewer.base.Version;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.mesh.Surfaces;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import java.nio.file.Path;
import java.util.List;

/** Writes the current option of a scene as an IFC4 model, in metres. */
public final class IfcExport {
    private IfcExport() {}

    /**
     * Writes the file whole or not at all, and returns the warnings.
     *
     * @param sceneName names the project, unless the scene's title block does
     */
    public static List<String> write(Scene scene, String sceneName, Path file, Progress progress) {
        Warnings warnings = new Warnings();
        Hierarchy objects = FileErrors.guard(file, () -> SceneFiles.exported(scene.objects(), warnings));
        Surfaces.warnOfHidden(objects.all(), warnings);
        String project =
                scene.plan().project().isBlank() ? sceneName : scene.plan().project();
        SafeFile.writeText(file, out -> write(scene, objects, project, new StepWriter(out), warnings, progress));
        SceneFiles.warnOfLeftOut(
                scene.withLabels(scene.labels().stream()
                        .filter(label -> !label.showsArea())
                        .toList()),
                warnings);
        progress.report(1);
        return warnings.list();
    }

    private static void write(
            Scene scene, Hierarchy objects, String project, StepWriter step, Warnings warnings, Progress progress) {
        step.begin(project, "Skewer " + Version.number(), "ViewDefinition [DesignTransferView]", "IFC4");
        Roots roots = new Roots(step, new GlobalIds(project, objects));
        Coordinates coordinates = new Coordinates(step);
        Extrusions extrusions = new Extrusions(step, coordinates);
        RepresentationWriter representations = new RepresentationWriter(step, coordinates);
        SpatialStructure structure = new SpatialStructure(scene, project, roots, representations.context());
        TypeWriter types = new TypeWriter(roots, representations);
        BodyWriter bodies = new BodyWriter(objects, extrusions, representations, warnings);
        Products products = new Products(objects, roots, bodies, representations, types, warnings);

        new Elements(scene.storeys(), structure, products, new Openings(scene, products, extrusions), progress).write();
        new Spaces(roots, structure, extrusions, representations).write(scene, warnings);
        types.write();
        structure.writeContents();
        step.end();
    }
}
