package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.mesh.JointBlend;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What changes a mesh's shape at one node.
 *
 * @param weights of the morph targets
 * @param joints for each of the skin's joints, where it takes the mesh in the node's space; none without a skin
 */
record Pose(List<Double> weights, List<Transform> joints) {
    /** Finds an attribute whose elements have at least {@code width} components. */
    interface Attributes {
        @Nullable
        Attribute find(JsonNode among, String name, int width);
    }

    /** The positions after morphing and then skinning. */
    Attribute positions(JsonNode primitive, Attribute bare, Attributes source) {
        return posed(primitive, "POSITION", bare, source, Transform::point);
    }

    Attribute normals(JsonNode primitive, Attribute bare, Attributes source) {
        return posed(primitive, "NORMAL", bare, source, Transform::normal);
    }

    private Attribute posed(
            JsonNode primitive,
            String name,
            Attribute bare,
            Attributes source,
            BiFunction<Transform, Vec3, Vec3> move) {
        Attribute morphed = morphed(primitive.path("targets"), name, bare, source);
        if (joints.isEmpty()) {
            return morphed;
        }
        IntFunction<Transform> skin = skin(primitive.path("attributes"), source);
        return new Attribute() {
            private int last = -1;
            private Vec3 moved = Vec3.ZERO;

            @Override
            public double get(int vertex, int component) {
                if (vertex != last) {
                    moved = move.apply(skin.apply(vertex), morphed.vector(vertex));
                    last = vertex;
                }
                return component == 0 ? moved.x() : component == 1 ? moved.y() : moved.z();
            }
        };
    }

    private Attribute morphed(JsonNode targets, String name, Attribute bare, Attributes source) {
        Map<Attribute, Double> moves = new LinkedHashMap<>();
        for (int i = 0; i < weights.size(); i++) {
            Attribute move = weights.get(i) == 0 ? null : source.find(targets.path(i), name, 3);
            if (move != null) {
                moves.put(move, weights.get(i));
            }
        }
        return moves.isEmpty()
                ? bare
                : (vertex, component) -> {
                    double sum = bare.get(vertex, component);
                    for (Map.Entry<Attribute, Double> move : moves.entrySet()) {
                        sum += move.getValue() * move.getKey().get(vertex, component);
                    }
                    return sum;
                };
    }

    private IntFunction<Transform> skin(JsonNode attributes, Attributes source) {
        List<Attribute> numbers = new ArrayList<>();
        List<Attribute> shares = new ArrayList<>();
        for (int set = 0; attributes.has("JOINTS_" + set); set++) {
            numbers.add(GltfFile.required(source.find(attributes, "JOINTS_" + set, 4), "JOINTS_" + set));
            shares.add(GltfFile.required(source.find(attributes, "WEIGHTS_" + set, 4), "WEIGHTS_" + set));
        }
        return vertex -> {
            JointBlend blend = new JointBlend();
            for (int i = 0; i < 4 * numbers.size(); i++) {
                double share = shares.get(i / 4).get(vertex, i % 4);
                if (share > 0) {
                    blend.add(joint(numbers.get(i / 4).get(vertex, i % 4)), share);
                }
            }
            return blend.mean();
        };
    }

    private Transform joint(double number) {
        if (!(number >= 0 && number < joints.size())) {
            throw new UserError(
                    "the joint " + Decimals.exact(number) + " is out of range: the skin has " + joints.size());
        }
        return joints.get((int) number);
    }
}
