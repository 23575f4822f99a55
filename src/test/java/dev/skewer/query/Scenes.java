package dev.skewer.query;

import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Question;
import dev.skewer.model.sensor.Optics;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import java.util.List;

/** Short ways to write a scene in a test. */
public final class Scenes {
    private Scenes() {}

    public static Vec3 v(double x, double y, double z) {
        return new Vec3(x, y, z);
    }

    public static SceneObject box(String id, Vec3 size, Vec3 position) {
        return object(id, new Box(size), position);
    }

    public static SceneObject object(String id, Shape shape, Vec3 position) {
        Form form = shape instanceof Solid solid
                ? new Form.Primitive(solid)
                : new Form.Model("model.obj", null, ModelMesh.plain(shape.triangles()));
        return SceneObject.of(id, form).withPlacement(Placement.at(position));
    }

    public static SceneObject turned(SceneObject object, double degreesAboutY) {
        return object.withPlacement(new Placement.Trs(object.placement().position(), v(0, degreesAboutY, 0), Vec3.ONE));
    }

    public static Hierarchy tree(SceneObject... objects) {
        Hierarchy tree = Hierarchy.EMPTY;
        for (SceneObject object : objects) {
            tree = tree.add(object, null);
        }
        return tree;
    }

    public static Hierarchy withGroup(Hierarchy tree, String id, List<SceneObject> children) {
        Hierarchy result = tree.add(SceneObject.of(id, Form.GROUP), null);
        for (SceneObject child : children) {
            result = result.add(child, id);
        }
        return result;
    }

    public static ScenePicker picker(SceneObject... objects) {
        return ScenePicker.of(tree(objects));
    }

    public static Answer ask(Hierarchy objects, Question question) {
        return ask(Scene.of(objects), question);
    }

    public static Answer coverage(Hierarchy objects, Camera camera, double aspect, String target) {

        return ask(
                Scene.of(objects.add(Sensors.objectOf("camera", camera, aspect, Optics.NONE), null)),
                new Coverage("camera", target, 0.9));
    }

    private static Answer ask(Scene scene, Question question) {
        Probe probe = new Probe("probe", "probe", question, Extras.NONE);
        return Probes.answer(scene, ScenePicker.of(scene.objects()), probe, Progress.NONE);
    }

    public static SceneObject instance(String id, String component) {
        return SceneObject.of(id, new Form.Instance(component));
    }

    /** Two rows, 4 m apart along X, each of two bays 1.5 m apart; a bay is a deck on a post, 1.1 m high. */
    public static Hierarchy rackRows() {
        Component bay = Component.of(
                "bay",
                "Bay",
                tree(
                        box("post", v(0.2, 1, 0.2), v(0, 0.5, 0)).withName("Post"),
                        box("deck", v(1, 0.1, 1), v(0, 1.05, 0)).withName("Deck")));
        Component row = Component.of(
                "row",
                "Row",
                tree(
                        instance("bay-1", "bay").withName("Bay 1"),
                        instance("bay-2", "bay").withName("Bay 2").withPlacement(Placement.at(v(1.5, 0, 0)))));
        return tree(
                        instance("row-1", "row").withName("Row 1").withPlacement(Placement.at(v(-3, 0, 0))),
                        instance("row-2", "row").withName("Row 2").withPlacement(Placement.at(v(1, 0, 0))))
                .withComponents(Components.of(List.of(bay, row)));
    }
}
