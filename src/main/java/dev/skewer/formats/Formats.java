package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.assimp.AssimpReader;
import dev.skewer.formats.assimp.FbxReader;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.gltf.GlbWriter;
import dev.skewer.formats.gltf.GltfReader;
import dev.skewer.formats.lists.BoxListWriter;
import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.mesh.ObjReader;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.formats.mesh.PlyReader;
import dev.skewer.formats.mesh.StlReader;
import dev.skewer.formats.mesh.StlWriter;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Hierarchy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Which extension means which reader or writer. A new format is one entry here. */
public final class Formats {
    /** It is written from more than the objects, so it has no exporter here. */
    public static final String PAGE = "html";

    /** Written from the rooms too, and so like {@link #PAGE}. */
    public static final String IFC = "ifc";

    static final String SCENE = "json";
    static final String BOX_LIST = "csv";
    static final String WORKBOOK = "xlsx";
    static final String DXF = "dxf";
    static final String DWG = "dwg";
    static final String PDF = "pdf";
    static final List<String> BUILDINGS = List.of("ifc", "ifczip");
    static final List<String> UNDERLAYS = List.of(DXF, DWG, PDF, "png", "jpg", "jpeg", "tif", "tiff");

    private static final Map<String, ModelReader> MODELS = Map.of(
            "glb",
            GltfReader::read,
            "gltf",
            GltfReader::read,
            "obj",
            ObjReader::read,
            "stl",
            (source, companions) -> StlReader.read(source),
            "ply",
            PlyReader::read,
            "fbx",
            FbxReader::read,
            "dae",
            AssimpReader::collada,
            "3ds",
            AssimpReader::threeDs,
            "3mf",
            AssimpReader::threeMf);

    /** Formats that people often have, with the way to one that opens. */
    private static final Map<String, String> CONVERSIONS =
            Map.of("skp", "in SketchUp, choose File > Export > 3D Model and save it as GLB or COLLADA (.dae)");

    private static final Map<String, Exporter> EXPORTERS = Map.of(
            BOX_LIST,
            (objects, to, inputs, warnings, progress) ->
                    SafeFile.writeText(to, out -> BoxListWriter.write(objects.exploded(), out, warnings, progress)),
            "glb",
            (objects, to, inputs, warnings, progress) ->
                    SafeFile.write(to, out -> GlbWriter.write(objects, out, warnings, progress)),
            "stl",
            (objects, to, inputs, warnings, progress) ->
                    SafeFile.write(to, out -> StlWriter.write(objects.exploded(), out, warnings, progress)),
            "obj",
            (objects, to, inputs, warnings, progress) ->
                    ObjExport.write(objects.exploded(), to, inputs, warnings, progress));

    private Formats() {}

    interface Exporter {
        void write(Hierarchy objects, Path to, Inputs inputs, Warnings warnings, Progress progress);
    }

    interface ModelReader {
        ParsedModel read(Source source, Companions companions) throws IOException;
    }

    /** In lower case and without the dot; empty if there is none. */
    public static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    static List<String> readable() {
        return Stream.of(
                        List.of(SCENE, BOX_LIST, WORKBOOK),
                        MODELS.keySet().stream().sorted().toList(),
                        BUILDINGS,
                        UNDERLAYS)
                .flatMap(List::stream)
                .toList();
    }

    static ModelReader modelReader(Path file) {
        ModelReader reader = BUILDINGS.contains(extensionOf(file))
                ? (source, companions) -> BuildingFiles.asModel(source)
                : MODELS.get(extensionOf(file));
        String conversion = CONVERSIONS.get(extensionOf(file));
        if (conversion != null) {
            throw new UserError("", "Skewer does not read ." + extensionOf(file) + " files; " + conversion);
        }
        if (reader == null) {
            throw readable().contains(extensionOf(file))
                    ? new UserError("", "this is not a model file")
                    : unknown(file, "reads", readable());
        }
        return reader;
    }

    static List<String> writable() {
        return Stream.of(Stream.of(SCENE), EXPORTERS.keySet().stream().sorted(), Stream.of(PAGE, IFC))
                .flatMap(extensions -> extensions)
                .toList();
    }

    static Exporter exporter(Path file) {
        Exporter exporter = EXPORTERS.get(extensionOf(file));
        if (exporter == null) {
            throw unknown(file, "writes", writable());
        }
        return exporter;
    }

    private static UserError unknown(Path file, String verb, Collection<String> extensions) {
        String extension = extensionOf(file);
        String found = extension.isEmpty()
                ? "the name has no extension"
                : "unknown extension " + Messages.quote("." + extension);
        return new UserError("", found + "; Skewer " + verb + " ." + String.join(" .", extensions));
    }
}
