package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.skewer.base.UserError;
import dev.skewer.model.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the roots of a glTF file's default scene, and makes sure that they span a tree within the limits. */
final class NodeTree {
    private final GltfFile file;
    private final BitSet onPath = new BitSet();

    /** A node that has several parents counts under each, so a small file can expand to billions of objects. */
    private final Map<Integer, Long> sizes = new HashMap<>();

    private NodeTree(GltfFile file) {
        this.file = file;
    }

    static List<Integer> rootsOf(GltfFile file) {
        NodeTree tree = new NodeTree(file);
        try {
            List<Integer> roots = file.root().path("scenes").isEmpty() ? tree.parentless() : tree.ofDefaultScene();
            Limits.requireObjects(
                    roots.stream().mapToLong(root -> tree.size(root, 1)).sum());
            return roots;
        } catch (IllegalArgumentException e) {
            throw UserError.at("the default scene", e);
        }
    }

    private List<Integer> ofDefaultScene() {
        JsonNode chosen = file.root().get("scene");
        return indices((chosen == null ? file.entry("scenes", 0) : file.entry("scenes", chosen)).path("nodes"));
    }

    private List<Integer> parentless() {
        JsonNode nodes = file.root().path("nodes");
        BitSet children = new BitSet();
        nodes.forEach(node -> indices(node.path("children")).forEach(children::set));
        // A cycle has no parentless node, and would otherwise go unseen.
        children.stream().forEach(child -> size(child, 1));
        children.flip(0, nodes.size());
        return children.stream().boxed().toList();
    }

    private long size(int index, int level) {
        try {
            if (onPath.get(index)) {
                throw new UserError("the node is its own ancestor: the nodes form a cycle");
            }
            Limits.requireNesting(level);
            Long known = sizes.get(index);
            if (known != null) {
                return known;
            }
            onPath.set(index);
            long size = 1;
            for (int child : indices(file.entry("nodes", index).path("children"))) {
                size += size(child, level + 1);
            }
            onPath.clear(index);
            Limits.requireObjects(size);
            sizes.put(index, size);
            return size;
        } catch (IllegalArgumentException e) {
            throw UserError.at("nodes[" + index + "]", e);
        }
    }

    private List<Integer> indices(JsonNode list) {
        List<Integer> indices = new ArrayList<>();
        for (JsonNode index : list) {
            file.entry("nodes", index);
            indices.add(index.intValue());
        }
        return indices;
    }
}
