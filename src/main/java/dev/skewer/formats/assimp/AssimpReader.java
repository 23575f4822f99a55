package dev.skewer.formats.assimp;

import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.mesh.NamedParts;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Placement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads COLLADA, 3DS and 3MF, whose hierarchies are taken as Assimp gives them. */
public final class AssimpReader {
    private final Source source;
    private final ImportedParts meshes;
    private final Map<String, String> names;
    private final NamedParts parts = new NamedParts();

    private AssimpReader(Source source, Companions companions, Map<String, String> names) {
        this.names = names;
        this.source = source;
        this.meshes = new ImportedParts(source, companions, false);
    }

    public static ParsedModel collada(Source source, Companions companions) throws IOException {
        ImportedNode root = AssimpProcess.read(source.file(), "dae", "COLLADA", source.progress());
        return new AssimpReader(source, companions, Map.of()).model(root, Optional.of(ColladaHeader.read(source)));
    }

    public static ParsedModel threeDs(Source source, Companions companions) throws IOException {
        ImportedNode root = AssimpProcess.read(source.file(), "3ds", "3DS", source.progress());
        return new AssimpReader(source, companions, Map.of()).model(root, Optional.empty());
    }

    public static ParsedModel threeMf(Source source, Companions companions) throws IOException {
        ThreeMf.Repacked content = ThreeMf.read(source);
        ImportedNode root = AssimpProcess.read(content.archive(), "3mf", "3MF", source.progress());
        return new AssimpReader(source, companions, content.names()).model(root, Optional.of(content.space()));
    }

    private ParsedModel model(ImportedNode root, Optional<ModelSpace> space) {
        // The root's transform only converts axes and units, and a model is read in its own.
        List<ImportedNode> top = new ArrayList<>(root.children());
        top.add(new ImportedNode("", Transform.IDENTITY, root.meshes(), List.of()));
        List<ParsedModel.Node> nodes = nodes(top);
        return new ParsedModel(nodes, parts.byName(), space);
    }

    private List<ParsedModel.Node> nodes(List<ImportedNode> imported) {
        return imported.stream()
                .map(this::node)
                .filter(node -> node.part() != null || !node.children().isEmpty())
                .toList();
    }

    private ParsedModel.Node node(ImportedNode node) {
        String given = names.getOrDefault(node.name(), node.name());
        // Assimp marks the names that it makes up with a dollar sign.
        String name = given.isEmpty() || given.startsWith("$") ? source.stem() : given;
        String part =
                meshes.shared(node.meshes()).map(mesh -> parts.add(name, mesh)).orElse(null);
        return new ParsedModel.Node(name, Placement.of(node.parentFromLocal()), part, nodes(node.children()));
    }
}
