package dev.skewer.formats.mesh;

import dev.skewer.base.UserError;
import dev.skewer.formats.text.UniqueNames;
import dev.skewer.geometry.Transform;
import dev.skewer.model.Placement;
import dev.skewer.model.material.ModelMesh;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a model file holds.
 *
 * @param nodes where the parts stand
 * @param parts each part's mesh in its own space, by the name that scene files know it by
 * @param declaredSpace the unit and up axis that the file states; nodes and parts are not converted by it
 */
public record ParsedModel(List<Node> nodes, Map<String, ModelMesh> parts, Optional<ModelSpace> declaredSpace) {
    /** A model whose file states no unit and no up axis. */
    public ParsedModel(List<Node> nodes, Map<String, ModelMesh> parts) {
        this(nodes, parts, Optional.empty());
    }

    /** A place in the model's hierarchy, with the part that stands there if there is one. Hiding passes down. */
    public record Node(
            String name, Placement placement, @Nullable String part, List<Node> children, boolean visible) {
        public Node(String name, Placement placement, @Nullable String part, List<Node> children) {
            this(name, placement, part, children, true);
        }
    }

    /** A model whose parts all stand at its origin. Parts without triangles are left out. */
    static ParsedModel flat(List<Map.Entry<String, ModelMeshBuilder>> meshes) {
        UniqueNames names = new UniqueNames();
        List<Node> nodes = new ArrayList<>();
        Map<String, ModelMesh> parts = new LinkedHashMap<>();
        for (Map.Entry<String, ModelMeshBuilder> mesh : meshes) {
            if (mesh.getValue().triangleCount() > 0) {
                String part = names.like(mesh.getKey());
                parts.put(part, mesh.getValue().build());
                nodes.add(new Node(mesh.getKey(), Placement.IDENTITY, part, List.of()));
            }
        }
        return new ParsedModel(nodes, parts);
    }

    /** The number of triangles, with every copy of a part counted. */
    public long triangleCount() {
        long[] count = {0};
        visit(
                nodes,
                node -> true,
                Transform.IDENTITY,
                (mesh, place) -> count[0] += mesh.triangles().triangleCount());
        return count[0];
    }

    /** All visible parts as one mesh in the model's space. */
    public ModelMesh whole() {
        List<Map.Entry<ModelMesh, Transform>> placed = new ArrayList<>();
        visit(nodes, Node::visible, Transform.IDENTITY, (mesh, modelFromPart) -> {
            if (!modelFromPart.isSingular()) {
                placed.add(Map.entry(mesh, modelFromPart));
            }
        });
        if (placed.isEmpty()) {
            throw new UserError("", "every part is hidden or scaled to nothing");
        }
        if (placed.size() == 1 && placed.get(0).getValue().equals(Transform.IDENTITY)) {
            return placed.get(0).getKey();
        }
        ModelMeshBuilder whole = new ModelMeshBuilder();
        placed.forEach(part -> whole.add(part.getKey(), part.getValue()));
        return whole.build();
    }

    private void visit(
            List<Node> level,
            Predicate<Node> wanted,
            Transform modelFromParent,
            BiConsumer<ModelMesh, Transform> action) {
        for (Node node : level) {
            if (!wanted.test(node)) {
                continue;
            }
            Transform modelFromNode = modelFromParent.times(node.placement().parentFromLocal());
            ModelMesh mesh = node.part() == null ? null : parts.get(node.part());
            if (mesh != null) {
                action.accept(mesh, modelFromNode);
            }
            visit(node.children(), wanted, modelFromNode, action);
        }
    }
}
