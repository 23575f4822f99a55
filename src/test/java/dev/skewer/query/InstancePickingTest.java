package dev.skewer.query;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.instance;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.tree;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Instance;
import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The picker on instances must answer as the picker on the exploded scene does. */
class InstancePickingTest {
    private static final Offset<Double> ROUNDING = Offset.offset(1e-7);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void raysAndRegionsGiveWhatTheExplodedSceneGives(long seed) {
        Random random = new Random(seed);
        Hierarchy objects = scene(random);
        ScenePicker picker = ScenePicker.of(objects);
        int hits = 0;
        for (int round = 0; round < 4; round++) {
            double cut = round == 2 ? random.nextGaussian() : Double.POSITIVE_INFINITY;
            hits += compare(
                    picker.cutAt(cut), ScenePicker.of(objects.exploded()).cutAt(cut), random);
            String edited = "c" + random.nextInt(3);
            objects = objects.withComponents(objects.components().with(component(edited, random)))
                    .update("o" + random.nextInt(8), object -> object.withPlacement(placement(random)));
            picker = picker.update(objects);
        }
        assertThat(hits).as("hits compared").isGreaterThan(150);
    }

    @Test
    void partsThatShareAFaceComeInFileOrder() {
        Component pair =
                Component.of("pair", "Pair", tree(box("z", Vec3.ONE, Vec3.ZERO), box("a", Vec3.ONE, Vec3.ZERO)));
        Hierarchy objects = tree(instance("second", "pair"), instance("first", "pair"))
                .add(box("own", Vec3.ONE, Vec3.ZERO), "second")
                .withComponents(Components.of(List.of(pair)));

        assertThat(ScenePicker.of(objects).all(Ray.of(v(0, 0, 5), v(0, 0, -1))))
                .extracting(Hit::key)
                .containsExactly("second/z", "second/a", "own", "first/z", "first/a");
    }

    @Test
    void anIndexOfInstancesKeepsTheOrderGivenWithoutAnOrderOfTies() {
        Picker<String> pair = Picker.of(List.of(
                new Item<>("z", new Box(Vec3.ONE), Transform.IDENTITY),
                new Item<>("a", new Box(Vec3.ONE), Transform.IDENTITY)));
        Picker<String> both = Picker.of(List.of(
                new Instance<>("2", pair, Transform.IDENTITY, String::concat),
                new Instance<>("1", pair, Transform.IDENTITY, String::concat)));

        assertThat(both.all(Ray.of(v(0, 0, 5), v(0, 0, -1))))
                .extracting(Hit::key)
                .containsExactly("2z", "2a", "1z", "1a");
    }

    @Test
    void aMissingModelInAComponentStandsInInEachInstance() {
        Component lamp =
                Component.of("lamp", "Lamp", tree(SceneObject.of("shade", new Form.Model("gone.glb", null, null))));
        Hierarchy objects =
                tree(instance("a", "lamp"), instance("b", "lamp")).withComponents(Components.of(List.of(lamp)));
        ScenePicker picker = ScenePicker.of(objects);

        assertThat(picker.standIns()).containsExactlyInAnyOrder("a/shade", "b/shade");
        assertThat(picker.update(objects.remove("a")).standIns()).containsExactly("b/shade");
    }

    private static int compare(ScenePicker picker, ScenePicker exploded, Random random) {
        int count = 0;
        for (int cast = 0; cast < 150; cast++) {
            Vec3 origin = vector(random).times(8);
            Ray ray = Ray.of(origin, vector(random).times(2).minus(origin));
            List<Hit<String>> expected = exploded.all(ray);
            List<Hit<String>> found = picker.all(ray);
            assertThat(found.stream().map(Hit::key))
                    .containsExactlyElementsOf(expected.stream().map(Hit::key).toList());
            for (int index = 0; index < found.size(); index++) {
                assertThat(found.get(index).distance())
                        .isCloseTo(expected.get(index).distance(), ROUNDING);
                assertThat(found.get(index).thickness())
                        .isCloseTo(expected.get(index).thickness(), ROUNDING);
                assertThat(found.get(index)
                                .normal()
                                .distanceTo(expected.get(index).normal()))
                        .isCloseTo(0, ROUNDING);
                assertThat(found.get(index).face())
                        .isEqualTo(expected.get(index).face());
            }
            assertThat(picker.nearest(ray).map(Hit::key))
                    .isEqualTo(exploded.nearest(ray).map(Hit::key));
            assertThat(picker.index().anyHit(ray, id -> id.endsWith("1")))
                    .isEqualTo(exploded.index().anyHit(ray, id -> id.endsWith("1")));
            count += found.size();
        }
        Bounds box = Bounds.around(vector(random), Vec3.ONE.times(2));
        assertThat(picker.near(box)).containsExactlyInAnyOrderElementsOf(exploded.near(box));
        Region region = View.of(Camera.lookingAt(v(3, 4, 25), Vec3.ZERO), new Viewport(0, 0, 400, 400))
                .region(130, 140, 260, 250);
        assertThat(picker.touching(region)).containsExactlyInAnyOrderElementsOf(exploded.touching(region));
        assertThat(picker.enclosed(region)).containsExactlyInAnyOrderElementsOf(exploded.enclosed(region));
        return count;
    }

    private static Hierarchy scene(Random random) {
        List<Component> components =
                Stream.of("c0", "c1", "c2").map(id -> component(id, random)).toList();
        return objects(8, 3, random).withComponents(Components.of(components));
    }

    /** Each may use those with a lower number. */
    private static Component component(String id, Random random) {
        return Component.of(id, id, objects(4, id.charAt(1) - '0', random));
    }

    private static Hierarchy objects(int count, int components, Random random) {
        Hierarchy objects = Hierarchy.EMPTY;
        for (int number = 0; number < count; number++) {
            Vec3 size = vector(random).map(Math::abs).plus(Vec3.ONE.times(0.3));
            SceneObject object = components > 0 && random.nextInt(3) > 0
                    ? instance("o" + number, "c" + random.nextInt(components))
                    : object(
                            "o" + number,
                            List.of(new Box(size), new Sphere(size), new Ramp(size), new Cylinder(size).triangles())
                                    .get(random.nextInt(4)),
                            Vec3.ZERO);
            objects = objects.add(
                    object.withPlacement(placement(random)).withVisible(random.nextInt(12) > 0),
                    number > 0 && random.nextInt(4) == 0 ? "o" + random.nextInt(number) : null);
        }
        return objects;
    }

    /** Some mirror, and uneven scales above turns make shears. */
    private static Placement placement(Random random) {
        Vec3 scale =
                random.nextBoolean() ? Vec3.ONE : vector(random).map(factor -> Math.copySign(0.6, factor) + factor / 3);
        return new Placement.Trs(
                vector(random).times(1.5), vector(random).times(90), random.nextInt(30) == 0 ? Vec3.X : scale);
    }

    private static Vec3 vector(Random random) {
        return v(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }
}
