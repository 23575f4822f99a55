package dev.skewer.formats.assimp;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.mesh.NamedParts;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.formats.text.Source;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads FBX as it stands before any animation: meshes and names from Assimp, and where they stand from the file. */
public final class FbxReader {
    private final Source source;
    private final FbxFile file;
    private final ImportedParts meshes;
    private final NamedParts parts = new NamedParts();
    private final Map<Long, FbxNode> byId = new HashMap<>();
    private long deformedTriangles;

    /** One node as Assimp and the file have it. */
    private record Branch(String name, List<ImportedMesh> pieces, FbxNode node, List<Branch> children) {}

    private FbxReader(Source source, Companions companions) throws IOException {
        this.source = source;
        this.file = FbxFile.read(source);
        this.meshes = new ImportedParts(source, companions, true);
    }

    public static ParsedModel read(Source source, Companions companions) throws IOException {
        FbxFile.requireKnownVersion(source);
        ImportedNode root = AssimpProcess.read(source.file(), "fbx", "FBX", source.progress());
        FbxReader reader = new FbxReader(source, companions);
        List<ParsedModel.Node> nodes =
                reader.nodes(reader.branches(root, FbxFile.ROOT, FbxNode.ROOT), Transform.IDENTITY);
        return new ParsedModel(nodes, reader.parts.byName(), reader.file.declaredSpace());
    }

    /** Assimp makes one node of each model but for effectors, in the order of their connections. */
    private List<Branch> branches(ImportedNode imported, long id, FbxNode parent) {
        List<FbxRecord> models = file.connected(id, "Model").stream()
                .filter(model -> !List.of("IKEffector", "FKEffector").contains(model.text(2)))
                .toList();
        if (models.size() != imported.children().size()) {
            throw new UserError(
                    "FBX data", "the nodes under " + Messages.quote(imported.name()) + " cannot all be read");
        }
        List<Branch> branches = new ArrayList<>();
        for (FbxRecord model : models) {
            ImportedNode child = imported.children().get(branches.size());
            String name = child.name().isEmpty() ? source.stem() : child.name();
            FbxNode node = at(name, () -> parent.child(model, file.properties(model)));
            byId.put(model.id(0), node);
            branches.add(new Branch(name, child.meshes(), node, branches(child, model.id(0), node)));
        }
        return branches;
    }

    private List<ParsedModel.Node> nodes(List<Branch> branches, Transform objectFromParent) {
        return branches.stream()
                .map(branch -> node(branch, objectFromParent))
                .filter(node -> node.part() != null || !node.children().isEmpty())
                .toList();
    }

    /**
     * The geometric transform goes into the object's placement and is undone in its children's. It must stay out of the
     * mesh, because saved scenes hold it in their placements.
     */
    private ParsedModel.Node node(Branch branch, Transform objectFromParent) {
        FbxNode node = branch.node();
        String part = at(branch.name(), () -> partOf(branch)).orElse(null);
        Transform offset = node.nodeFromMesh();
        boolean movesChildren = part != null && !offset.isSingular();
        List<ParsedModel.Node> children =
                new ArrayList<>(nodes(branch.children(), movesChildren ? offset.inverse() : Transform.IDENTITY));
        boolean visible = node.visible() || children.stream().anyMatch(ParsedModel.Node::visible);
        Transform placed = objectFromParent.times(node.parentFromNode());
        if (part != null && !children.isEmpty() && (!movesChildren || visible != node.visible())) {
            // An object cannot be flat or hidden without its children being so, so the mesh becomes one of them.
            children.add(
                    0,
                    new ParsedModel.Node(
                            branch.name(),
                            Placement.of(movesChildren ? Transform.IDENTITY : offset),
                            part,
                            List.of(),
                            node.visible()));
            return new ParsedModel.Node(
                    branch.name(),
                    Placement.of(movesChildren ? placed.times(offset) : placed),
                    null,
                    children,
                    visible);
        }
        return new ParsedModel.Node(
                branch.name(), Placement.of(part == null ? placed : placed.times(offset)), part, children, visible);
    }

    private Optional<String> partOf(Branch branch) {
        if (!file.connected(branch.node().model().id(0), "Geometry").stream()
                .allMatch(geometry -> List.of("Mesh", "Line").contains(geometry.text(2)))) {
            source.warnings().add("NURBS and patches are skipped: convert them to polygons");
        }
        return meshes.shared(branch.pieces()).map(mesh -> {
            String part = parts.add(branch.name(), mesh);
            FbxDeformers deformers = new FbxDeformers(file, branch.node(), byId, source.warnings());
            if (deformers.moveNothing()) {
                return part;
            }
            deformedTriangles += mesh.triangles().triangleCount();
            Limits.requireTriangles(deformedTriangles);
            return parts.addPosed(
                    part, meshes.merge(branch.pieces(), deformers::movesOf).orElse(mesh));
        });
    }

    private static <T> T at(String node, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException e) {
            throw UserError.at("the node " + Messages.quote(node), e);
        }
    }
}
