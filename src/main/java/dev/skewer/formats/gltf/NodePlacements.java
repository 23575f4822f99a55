package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.skewer.base.UserError;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Quaterniond;

/** Where a glTF file's nodes stand: in their parents, and as the joints of a skin. */
final class NodePlacements {
    private final GltfFile file;
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final Map<Integer, Transform> inModel = new HashMap<>();

    NodePlacements(GltfFile file) {
        this.file = file;
        JsonNode nodes = file.root().path("nodes");
        for (int i = 0; i < nodes.size(); i++) {
            for (JsonNode child : nodes.path(i).path("children")) {
                parents.putIfAbsent(child.asInt(-1), i);
            }
        }
    }

    /** For each joint of the node's skin, where it takes the mesh in the node's space. Empty if that space is flat. */
    List<Transform> joints(int node) {
        JsonNode skin = file.entry("skins", file.entry("nodes", node).path("skin"));
        Transform modelFromNode = modelFrom(node, 1);
        if (modelFromNode.isSingular()) {
            file.source().warnings().add("a skinned mesh whose node has a scale of 0 is not shown");
            return List.of();
        }
        Values binds = skin.has("inverseBindMatrices")
                ? Values.of(file, file.index("accessors", skin.path("inverseBindMatrices")), 16)
                : null;
        if (binds != null && binds.count() < skin.path("joints").size()) {
            throw new UserError("its skin has fewer inverseBindMatrices than joints");
        }
        Transform nodeFromModel = modelFromNode.inverse();
        List<Transform> joints = new ArrayList<>();
        for (JsonNode joint : skin.path("joints")) {
            Transform jointFromMesh = binds == null ? Transform.IDENTITY : matrix(binds, joints.size());
            joints.add(nodeFromModel
                    .times(modelFrom(file.index("nodes", joint), 1))
                    .times(jointFromMesh));
        }
        return joints;
    }

    private Transform modelFrom(int node, int level) {
        Limits.requireNesting(level);
        Transform known = inModel.get(node);
        if (known == null) {
            Integer parent = parents.get(node);
            Transform own = of(file.entry("nodes", node)).parentFromLocal();
            known = parent == null ? own : modelFrom(parent, level + 1).times(own);
            inModel.put(node, known);
        }
        return known;
    }

    private static Transform matrix(Values values, int element) {
        double[] numbers = new double[16];
        Arrays.setAll(numbers, i -> values.get(element, i));
        return matrix(numbers);
    }

    private static Transform matrix(double[] numbers) {
        return Transform.ofColumns(vector(numbers, 0), vector(numbers, 4), vector(numbers, 8), vector(numbers, 12));
    }

    /** Read from the JSON itself, since JglTF's floats would move a node that lies far from the origin. */
    static Placement of(JsonNode node) {
        Transform given = matrix(numbers(node, "matrix", Transform.IDENTITY.toColumnMajor()));
        return given.equals(Transform.IDENTITY)
                ? of(
                        numbers(node, "translation", 0, 0, 0),
                        numbers(node, "rotation", 0, 0, 0, 1),
                        numbers(node, "scale", 1, 1, 1))
                : Placement.of(given);
    }

    static Placement of(double[] move, double[] turn, double[] scale) {
        Quaterniond quaternion = new Quaterniond(turn[0], turn[1], turn[2], turn[3]);
        double[] turned = new Matrix4d()
                .rotation(quaternion.lengthSquared() < 1e-20 ? quaternion.identity() : quaternion.normalize())
                .get(new double[16]);
        Vec3 angles = Placement.of(Transform.ofColumnMajor(turned)).trs().rotation();
        return new Placement.Trs(vector(move, 0), angles, vector(scale, 0));
    }

    private static Vec3 vector(double[] numbers, int from) {
        return new Vec3(numbers[from], numbers[from + 1], numbers[from + 2]);
    }

    private static double[] numbers(JsonNode node, String field, double... fallback) {
        JsonNode list = node.get(field);
        if (list == null) {
            return fallback;
        }
        double[] numbers = new double[fallback.length];
        for (int i = 0; i < numbers.length; i++) {
            if (list.size() != numbers.length || !list.path(i).isNumber()) {
                throw new UserError(field + " must be a list of " + numbers.length + " numbers");
            }
            numbers[i] = Limits.requireNumber(list.path(i).doubleValue());
        }
        return numbers;
    }
}
