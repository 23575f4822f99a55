package dev.skewer.ui.viewport.graph;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.chunks.ChunkLayer;
import dev.skewer.ui.viewport.meshing.Lighting;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.stream.Stream;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.PointLight;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.paint.Color;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Scale;

/**
 * The SubScene's camera, lights and groups.
 *
 * <p>The JavaFX camera stays at the origin and the world is moved by −eye. JavaFX multiplies transforms in doubles and
 * draws in floats, so this keeps a scene far from the origin from jittering.
 */
public final class SceneGraph {
    /** JavaFX has no depth bias. Scaling lines towards the eye brings them in front of their faces, on the same pixels. */
    private static final double LINE_DEPTH_BIAS = 0.999;

    /** So that a zone or a pane that is flush with a solid tints it evenly. */
    private static final double SEE_THROUGH_DEPTH_BIAS = 0.9998;

    /** An orthographic view is a perspective one from this many scene depths away: the error is under 0.1 pixel. */
    private static final double ORTHOGRAPHIC_DISTANCE = 2e4;

    /** A DirectionalLight's brightness changes with a node's scale; that of a distant PointLight does not. */
    private static final double LIGHT_DISTANCE = 1e10;

    final Dimmer veil = new Dimmer();
    final MeshPrimer primer = new MeshPrimer();
    /** The see-through pieces of all layers. They come last, so that faces, edges and the grid show through them. */
    final Group seeThrough = new Group();

    final GroundGrid grid = new GroundGrid();
    public final Group underlays = new Group();
    public final Group screen = new Group();
    private final SubScene subScene;
    private double middleDepth;

    /** The groups that hold one layer's chunks. */
    record Groups(Group faces, Group edges) {
        private Groups() {
            this(new Group(), new Group());
        }

        Stream<Group> all() {
            return Stream.of(faces, edges);
        }
    }

    private final Groups fixed = new Groups();
    private final Groups entered = new Groups();
    private final Groups movable = new Groups();
    private final Affine motion = new Affine();

    private final Scale lightsFromWorld = new Scale();
    private final PerspectiveCamera camera = new PerspectiveCamera(true);
    private final Affine cameraPose = new Affine();
    private final Affine facesFromWorld = new Affine();
    private final Affine edgesFromWorld = new Affine();
    private final Affine seeThroughFromWorld = new Affine();

    public SceneGraph() {
        movable.all().forEach(group -> group.getTransforms().add(motion));
        Group faces = new Group(entered.faces, movable.faces);
        Group edges = new Group(entered.edges, movable.edges);
        Group ground = new Group(grid.nodes);
        Stream.of(fixed.faces, faces, ground, underlays)
                .forEach(group -> group.getTransforms().add(facesFromWorld));
        Stream.of(fixed.edges, edges).forEach(group -> group.getTransforms().add(edgesFromWorld));
        seeThrough.getTransforms().add(seeThroughFromWorld);
        Node[] shaded = {fixed.faces, faces, seeThrough};
        Group root = new Group(
                fixed.faces,
                fixed.edges,
                veil.node,
                faces,
                // Before the underlays, so that it shows through them.
                ground,
                underlays,
                edges,
                seeThrough,
                scoped(new AmbientLight(Color.gray(Lighting.AMBIENT)), shaded),
                scoped(new AmbientLight(Lighting.SELECTED_TINT), movable.faces),
                scoped(new AmbientLight(Color.WHITE), fixed.edges, veil.node, edges, ground, underlays));
        Lighting.LAMPS.forEach(lamp -> root.getChildren().add(scoped(distant(lamp), shaded)));
        camera.getTransforms().add(cameraPose);
        subScene = new SubScene(root, 1, 1, true, SceneAntialiasing.BALANCED);
        subScene.setCamera(camera);
        // Without this, JavaFX resolves the antialiased picture again for every change to the marks over it.
        subScene.setCache(true);
        screen.getChildren().addAll(subScene, primer.nodes);
        // Our picker does all picking; this keeps JavaFX's own from walking the scene on every mouse move.
        root.setMouseTransparent(true);
        screen.setMouseTransparent(true);
    }

    public void setSize(double width, double height) {
        subScene.setWidth(width);
        subScene.setHeight(height);
    }

    /** A depth in front of the eye that lies between the clip planes. */
    public double middleDepth() {
        return middleDepth;
    }

    Groups groups(ChunkLayer layer) {
        return switch (layer) {
            case FIXED -> fixed;
            case ENTERED -> entered;
            case MOVABLE -> movable;
        };
    }

    /** Makes a node that is in none of the movable layer's groups move with them. */
    void carry(Node node) {
        node.getTransforms().add(0, motion);
    }

    /** Moves the movable layer. */
    void move(Transform worldMotion) {
        motion.setToTransform(Fx.affine(worldMotion));
    }

    /**
     * JavaFX applies the display's scale to the X and Y of the world, and so of its normals, but not to the lights. Scaling
     * the lights by the inverse gives each face the brightness that it has at 100%.
     */
    public void setRenderScale(double scale) {
        lightsFromWorld.setX(1 / scale);
        lightsFromWorld.setY(1 / scale);
    }

    /** Looks through {@code projection}, with the clip planes drawn in to {@code depths} for the depth buffer's precision. */
    void aim(ScreenProjection projection, Depths depths) {
        double nearest = depths.nearest();
        double farthest = depths.farthest();
        Camera view = projection.camera();
        double pixel = projection.metresPerPixel(view.target());
        double slack = 0.01 * Math.abs(farthest) + 4 * pixel;
        double near = Math.max(view.near(), nearest - 0.01 * Math.abs(nearest) - 4 * pixel);
        double far = Math.max(near + pixel, Math.min(view.far(), farthest + slack));
        middleDepth = (near + far) / 2;
        Transform relative = Transform.translation(view.eye().negated());
        double back = 0;
        Transform depthBias = Transform.scaling(Vec3.ONE.times(LINE_DEPTH_BIAS));
        Transform slightBias = Transform.scaling(Vec3.ONE.times(SEE_THROUGH_DEPTH_BIAS));
        if (view.lens() instanceof Lens.Orthographic lens) {
            // Depths count from the near plane, so that an eye far from the scene costs the floats no precision.
            relative = Transform.translation(
                    view.eye().plus(view.forward().times(near)).negated());
            far -= near;
            near = 0;
            back = ORTHOGRAPHIC_DISTANCE * Math.max(far, lens.height());
            camera.setFieldOfView(Math.toDegrees(2 * Math.atan(lens.height() / 2 / back)));
            depthBias = Transform.translation(view.forward().times(-pixel));
            slightBias = Transform.translation(view.forward().times(-pixel / 4));
        } else if (view.lens() instanceof Lens.Perspective lens) {
            camera.setFieldOfView(lens.fov());
        }
        camera.setNearClip(back + near);
        camera.setFarClip(back + far);
        // JavaFX's camera has Y down and looks along +Z.
        Transform pose = Transform.ofColumns(
                view.right(),
                view.screenUp().negated(),
                view.forward(),
                view.forward().times(-back));
        cameraPose.setToTransform(Fx.affine(pose));
        veil.cover(
                camera,
                pose,
                projection.viewport().width() / projection.viewport().height());
        facesFromWorld.setToTransform(Fx.affine(relative));
        seeThroughFromWorld.setToTransform(Fx.affine(slightBias.times(relative)));
        edgesFromWorld.setToTransform(Fx.affine(depthBias.times(relative)));
    }

    private LightBase distant(Lighting.Lamp lamp) {
        PointLight light = new PointLight(Color.gray(lamp.brightness()));
        light.getTransforms()
                .addAll(
                        lightsFromWorld,
                        Fx.affine(Transform.translation(lamp.from().times(LIGHT_DISTANCE))));
        return light;
    }

    private static LightBase scoped(LightBase light, Node... on) {
        light.getScope().addAll(on);
        return light;
    }
}
