package dev.skewer.formats.assimp;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;

/**
 * Where an FBX node stands, worked out from the file's own properties. Assimp folds them into one matrix, and in doing
 * so passes geometric transforms on to children, turns PostRotation the wrong way and ignores InheritType.
 *
 * @param nodeFromMesh the geometric transform, which moves the node's mesh and not its children
 * @param scale its own scale times what it takes over from its parent axis by axis
 * @param inherited the part of {@code scale} that came from its parent
 */
record FbxNode(
        FbxRecord model,
        Transform parentFromNode,
        Transform modelFromNode,
        Transform nodeFromMesh,
        Vec3 scale,
        Vec3 inherited,
        boolean visible) {
    static final FbxNode ROOT = new FbxNode(
            FbxRecord.MISSING, Transform.IDENTITY, Transform.IDENTITY, Transform.IDENTITY, Vec3.ONE, Vec3.ONE, true);

    /** By the value of RotationOrder, the axes in the order that they are turned about. The last is "spheric XYZ". */
    private static final List<String> ORDERS = List.of("XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX", "XYZ");

    /** InheritType RrSs: the parent's scale acts along the child's axes, so that nothing shears. */
    private static final int SCALE_AFTER_ROTATION = 0;

    /** InheritType RSrs: the plain product of matrices. */
    private static final int SCALE_BEFORE_ROTATION = 1;

    /** InheritType Rrs, Maya's segment scale compensation: the parent's own scale moves the child and does not size it. */
    private static final int WITHOUT_PARENT_SCALE = 2;

    FbxNode child(FbxRecord child, FbxFile.Properties properties) {
        Transform rotation = rotation(properties);
        Vec3 ownScale = properties.vector("Lcl Scaling", 1);
        Vec3 position = Transform.translation(
                        properties.vector("Lcl Translation", 0).plus(properties.vector("RotationOffset", 0)))
                .times(rotation.about(properties.vector("RotationPivot", 0)))
                .times(Transform.translation(properties.vector("ScalingOffset", 0)))
                .times(Transform.scaling(ownScale).about(properties.vector("ScalingPivot", 0)))
                .origin();
        int inheritance = (int) properties.number("InheritType", SCALE_BEFORE_ROTATION);
        Vec3 taken = Vec3.ONE;
        if ((inheritance == SCALE_AFTER_ROTATION || inheritance == WITHOUT_PARENT_SCALE)
                && !Transform.scaling(scale).isSingular()) {
            taken = inheritance == SCALE_AFTER_ROTATION ? scale : inherited;
            rotation = Transform.scaling(scale).inverse().times(rotation);
        }
        Transform local =
                rotation.times(Transform.scaling(ownScale.times(taken))).withOrigin(position);
        Transform geometric = turns(properties.vector("GeometricRotation", 0), "XYZ")
                .times(Transform.scaling(properties.vector("GeometricScaling", 1)))
                .withOrigin(properties.vector("GeometricTranslation", 0));
        boolean shown = properties.number("Visibility", 1) != 0
                && (visible || properties.number("Visibility Inheritance", 1) == 0);
        return new FbxNode(child, local, modelFromNode.times(local), geometric, ownScale.times(taken), taken, shown);
    }

    private static Transform rotation(FbxFile.Properties properties) {
        Vec3 angles = properties.vector("Lcl Rotation", 0);
        if (properties.number("RotationActive", 1) == 0 || properties.number("RotationSpaceForLimitOnly", 0) != 0) {
            return turns(angles, "XYZ");
        }
        int order = (int) properties.number("RotationOrder", 0);
        if (order < 0 || order >= ORDERS.size()) {
            throw new UserError("unknown RotationOrder " + order);
        }
        return turns(properties.vector("PreRotation", 0), "XYZ")
                .times(turns(angles, ORDERS.get(order)))
                .times(turns(properties.vector("PostRotation", 0).negated(), "ZYX"));
    }

    private static Transform turns(Vec3 degrees, String order) {
        Transform all = Transform.IDENTITY;
        for (int i = 0; i < order.length(); i++) {
            Axis axis = Axis.valueOf(order.substring(i, i + 1));
            all = Transform.rotation(Vec3.ZERO.with(axis, 1), degrees.get(axis)).times(all);
        }
        return all;
    }
}
