package dev.skewer.io.assimp;

import dev.skewer.geometry.Transform;
import dev.skewer.io.model.Companions;
import dev.skewer.io.model.Model;
import dev.skewer.io.model.ModelSpace;
import dev.skewer.io.model.NamedParts;
import dev.skewer.io.text.Source;
import dev.skewer.scene.Placement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads COLLADA, 3DS and 3MF, whose hierarchies are taken as Assimp gives them. */
public final class AssimpReader {
    private final Source source;
    private final ImportedParts meshes;
    private final NamedParts parts = new NamedParts();

    private AssimpReader(Source source, Companions companions) {
        this.source = source;
        this.meshes = new ImportedParts(source, companions, false);
    }

    public static Model collada(Source source, Companions companions) throws IOException {
        Optional<ModelSpace> space = Optional.of(XmlHeaders.ofCollada(source));
        return read(source, companions, "dae", "COLLADA", space);
    }

    public static Model threeDs(Source source, Companions companions) throws IOException {
        return read(source, companions, "3ds", "3DS", Optional.empty());
    }

    public static Model threeMf(Source source, Companions companions) throws IOException {
        Optional<ModelSpace> space = Optional.of(XmlHeaders.of3mf(source));
        return read(source, companions, "3mf", "3MF", space);
    }

    private static Model read(
            Source source, Companions companions, String extension, String kind, Optional<ModelSpace> space)
            throws IOException {
        ImportedNode root = AssimpProcess.read(source.file(), extension, kind, source.progress());
        AssimpReader reader = new AssimpReader(source, companions);
        // The root's transform only converts axes and units, and a model is read in its own.
        List<ImportedNode> top = new ArrayList<>(root.children());
        top.add(new ImportedNode("", Transform.IDENTITY, root.meshes(), List.of()));
        List<Model.Node> nodes = reader.nodes(top);
        return new Model(nodes, reader.parts.byName(), space);
    }

    private List<Model.Node> nodes(List<ImportedNode> imported) {
        return imported.stream()
                .map(this::node)
                .filter(node -> node.part() != null || !node.children().isEmpty())
                .toList();
    }

    private Model.Node node(ImportedNode node) {
        // Assimp marks the names that it makes up with a dollar sign.
        String name = node.name().isEmpty() || node.name().startsWith("$") ? source.stem() : node.name();
        String part =
                meshes.shared(node.meshes()).map(mesh -> parts.add(name, mesh)).orElse(null);
        return new Model.Node(name, Placement.of(node.parentFromLocal()), part, nodes(node.children()));
    }
}
