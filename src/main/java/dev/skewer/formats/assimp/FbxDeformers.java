package dev.skewer.formats.assimp;

import dev.skewer.base.UserError;
import dev.skewer.formats.mesh.JointBlend;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Moves the vertices of one node's mesh by its blend shapes and its skin, as they stand in the file. */
final class FbxDeformers {
    /** Assimp's floats differ from the file's numbers by up to this share. */
    private static final double ROUNDING = 1e-6;

    private final FbxFile file;
    private final double[] points;
    private final double[] corners;
    private final Map<Integer, Vec3> shifts = new HashMap<>();
    private final Map<Integer, JointBlend> blends = new HashMap<>();

    /** {@code nodes} holds all of the file's nodes by id, since any may be a bone. */
    FbxDeformers(FbxFile file, FbxNode node, Map<Long, FbxNode> nodes, Warnings warnings) {
        this.file = file;
        FbxRecord geometry = file.connected(node.model(), "Geometry", "Mesh").stream()
                .findFirst()
                .orElse(FbxRecord.MISSING);
        points = geometry.child("Vertices").array();
        corners = geometry.child("PolygonVertexIndex").array();
        for (FbxRecord shapes : file.connected(geometry, "Deformer", "BlendShape")) {
            file.connected(shapes, "Deformer", "BlendShapeChannel").forEach(this::addChannel);
        }
        for (FbxRecord skin : file.connected(geometry, "Deformer", "Skin")) {
            if (List.of("DualQuaternion", "Blend")
                    .contains(skin.child("SkinningType").text(0))) {
                warnings.add("dual quaternion skins are blended linearly, so a bent joint is a little thinner");
            }
            file.connected(skin, "Deformer", "Cluster").forEach(cluster -> addCluster(cluster, node, nodes));
        }
    }

    boolean moveNothing() {
        return shifts.isEmpty() && blends.isEmpty();
    }

    /** A channel passes through its shapes in turn, and reaches each at its entry in FullWeights. */
    private void addChannel(FbxRecord channel) {
        double percent = file.properties(channel).own().children().isEmpty()
                ? channel.child("DeformPercent").number(0, 0)
                : file.properties(channel).number("DeformPercent", 0);
        List<FbxRecord> shapes = file.connected(channel, "Geometry", "Shape");
        double[] full = channel.child("FullWeights").array();
        double from = 0;
        for (int i = 0; i < shapes.size() && percent != 0; i++) {
            double to = full.length == shapes.size() ? full[i] : 100.0 * (i + 1) / shapes.size();
            if ((percent <= to || i == shapes.size() - 1) && to != from) {
                double share = (percent - from) / (to - from);
                addShape(shapes.get(i), share);
                if (i > 0) {
                    addShape(shapes.get(i - 1), 1 - share);
                }
                return;
            }
            from = to;
        }
    }

    private void addShape(FbxRecord shape, double share) {
        double[] indexes = shape.child("Indexes").array();
        double[] moves = shape.child("Vertices").array();
        for (int i = 0; i < Math.min(indexes.length, moves.length / 3); i++) {
            shifts.merge((int) indexes[i], vector(moves, 3 * i).times(share), Vec3::plus);
        }
    }

    private void addCluster(FbxRecord cluster, FbxNode node, Map<Long, FbxNode> nodes) {
        FbxNode bone = file.connected(cluster.id(0), "Model").stream()
                .findFirst()
                .map(model -> nodes.get(model.id(0)))
                .orElse(null);
        double[] bind = cluster.child("Transform").array();
        Transform modelFromMesh = node.modelFromNode().times(node.nodeFromMesh());
        if (bone == null || bind.length != 16 || modelFromMesh.isSingular()) {
            return;
        }
        Transform boneFromNode =
                Transform.ofColumns(vector(bind, 0), vector(bind, 4), vector(bind, 8), vector(bind, 12));
        Transform move = modelFromMesh
                .inverse()
                .times(bone.modelFromNode())
                .times(boneFromNode)
                .times(node.nodeFromMesh());
        double[] indexes = cluster.child("Indexes").array();
        double[] weights = cluster.child("Weights").array();
        for (int i = 0; i < Math.min(indexes.length, weights.length); i++) {
            blends.computeIfAbsent((int) indexes[i], unused -> new JointBlend()).add(move, weights[i]);
        }
    }

    /** How each vertex of {@code piece} moves, in the mesh's own space. */
    IntFunction<Transform> movesOf(ImportedMesh piece) {
        int[] pointOfVertex = controlPoints(piece);
        return vertex -> {
            JointBlend blend = blends.get(pointOfVertex[vertex]);
            Transform shift = Transform.translation(shifts.getOrDefault(pointOfVertex[vertex], Vec3.ZERO));
            return blend == null ? shift : blend.mean().times(shift);
        };
    }

    /** A piece holds some of the file's polygons, in their order, which gives its vertices their first numbers back. */
    private int[] controlPoints(ImportedMesh piece) {
        int[] pointOfVertex = new int[piece.vertexCount()];
        int face = 0;
        int start = 0;
        for (int end = 0; end < corners.length && face < piece.faceCount(); end++) {
            if (corners[end] < 0) {
                int[] vertices = piece.face(face);
                boolean same = vertices.length == end + 1 - start;
                for (int i = 0; same && i < vertices.length; i++) {
                    // The last corner of a polygon is stored with its bits flipped.
                    int point = start + i == end ? ~(int) corners[end] : (int) corners[start + i];
                    pointOfVertex[vertices[i]] = point;
                    same = isAt(point, piece.position(vertices[i]));
                }
                face += same ? 1 : 0;
                start = end + 1;
            }
        }
        if (face < piece.faceCount()) {
            throw new UserError("its skin or blend shapes do not fit its mesh; export it without them");
        }
        return pointOfVertex;
    }

    private boolean isAt(int point, Vec3 position) {
        return point < points.length / 3
                && vector(points, 3 * point).distanceTo(position) <= ROUNDING * position.length() + 1e-12;
    }

    private static Vec3 vector(double[] numbers, int from) {
        return new Vec3(numbers[from], numbers[from + 1], numbers[from + 2]);
    }
}
