package dev.skewer.picking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.Test;

class CutTest {
    private static final Offset<Double> CLOSE = Offset.offset(1e-9);
    private static final Vec3 DOWN = Vec3.Y.negated();

    private final Samples samples = new Samples(31);

    private List<Item<Integer>> scattered(int count, double spread) {
        TriangleMesh apart = Meshes.ofBoxes(
                new Bounds(Vec3.ONE.negated(), new Vec3(-0.3, 1, 1)), new Bounds(new Vec3(0.2, -1, -1), Vec3.ONE));
        return IntStream.range(0, count)
                .mapToObj(key -> new Item<>(key, key % 3 == 0 ? apart : samples.flatSided(), samples.placement(spread)))
                .toList();
    }

    @Test
    void agreesWithTestingEveryTriangle() {
        List<Item<Integer>> items = scattered(20, 2);
        Picker<Integer> whole = Picker.of(items);
        int caps = 0;
        for (int i = 0; i < 1500; i++) {
            double y = samples.nextDouble(-2, 2);
            Ray aimed = samples.ray(2);
            Ray ray = (i % 7 == 0 ? Ray.of(aimed.origin(), aimed.direction().with(Axis.Y, 0)) : aimed)
                    .within(i % 3, i % 2 == 0 ? 5 : Double.POSITIVE_INFINITY);
            Picker<Integer> cut = whole.cutAt(y);
            List<Hit<Integer>> hits = cut.all(ray);
            assertThat(hits).isSortedAccordingTo(Comparator.comparingDouble(Hit::distance));
            assertThat(cut.nearest(ray).map(Hit::key))
                    .isEqualTo(hits.stream().findFirst().map(Hit::key));
            for (Item<Integer> item : items) {
                Optional<Hit<Integer>> hit = hits.stream()
                        .filter(one -> one.key().equals(item.key()))
                        .findFirst();
                caps += check(hit, ray, y, stretches(item, ray, y)) ? 1 : 0;
            }
        }
        assertThat(caps).isGreaterThan(100);
    }

    @Test
    void aTurnedCutGivesWhatALevelOneDoesInATurnedWorld() {
        List<Item<Integer>> items = scattered(20, 2);
        Transform turn = Transform.rotation(samples.direction(), 70);
        Picker<Integer> level = Picker.of(items).cutAt(0.3);
        Picker<Integer> turned = Picker.of(items.stream()
                        .map(item -> new Item<>(item.key(), item.shape(), turn.times(item.worldFromLocal())))
                        .toList())
                .cutBy(new Plane(turn.direction(Vec3.Y), 0.3));
        int caps = 0;
        for (int i = 0; i < 500; i++) {
            Ray ray = samples.ray(2);
            List<Hit<Integer>> expected = level.all(ray);
            List<Hit<Integer>> hits = turned.all(turn.apply(ray));
            assertThat(hits)
                    .map(Hit::key)
                    .isEqualTo(expected.stream().map(Hit::key).toList());
            for (int n = 0; n < hits.size(); n++) {
                assertThat(hits.get(n).distance()).isCloseTo(expected.get(n).distance(), CLOSE);
                assertThat(hits.get(n)
                                .normal()
                                .distanceTo(turn.direction(expected.get(n).normal())))
                        .isLessThan(1e-9);
                caps += hits.get(n).face().equals(Hit.CUT_FACE) ? 1 : 0;
            }
        }
        assertThat(caps).isGreaterThan(30);

        Camera camera = Camera.lookingAt(new Vec3(1, 6, 7), Vec3.ZERO);
        Camera along = new Camera(
                turn.point(camera.eye()),
                Vec3.ZERO,
                turn.direction(Vec3.Y),
                camera.lens(),
                camera.near(),
                camera.far());
        Region region = View.of(camera, Viewport.of(100, 100)).region(25, 45, 70, 85);
        Region moved = View.of(along, Viewport.of(100, 100)).region(25, 45, 70, 85);
        assertThat(turned.touching(moved)).isNotEmpty().containsExactlyInAnyOrderElementsOf(level.touching(region));
        assertThat(turned.enclosed(moved)).containsExactlyInAnyOrderElementsOf(level.enclosed(region));
    }

    /** Whether the hit is on the cap. */
    private static boolean check(Optional<Hit<Integer>> found, Ray ray, double y, List<Double> ends) {
        List<Double> inRange =
                ends.stream().filter(t -> t >= ray.near() && t <= ray.far()).toList();
        assertThat(found.isPresent()).isEqualTo(!inRange.isEmpty());
        if (found.isEmpty()) {
            return false;
        }
        Hit<Integer> hit = found.get();
        assertThat(hit.crossings())
                .usingElementComparator(new DoubleComparator(1e-9))
                .containsExactlyElementsOf(inRange);
        assertThat(hit.distance()).isCloseTo(inRange.get(0), CLOSE);
        assertThat(hit.exit()).isCloseTo(inRange.get(inRange.size() - 1), CLOSE);
        assertThat(hit.backFace()).isEqualTo(ends.indexOf(inRange.get(0)) % 2 == 1);
        double thickness = 0;
        for (int i = 0; i < ends.size(); i += 2) {
            thickness += Math.max(0, Math.min(ray.far(), ends.get(i + 1)) - Math.max(ray.near(), ends.get(i)));
        }
        assertThat(hit.thickness()).isCloseTo(thickness, CLOSE);
        boolean onCap = Math.abs(hit.point().y() - y) < 1e-9;
        assertThat(hit.face().equals("cut")).isEqualTo(onCap);
        assertThat(hit.normal().equals(Vec3.Y)).isEqualTo(onCap);
        assertThat(hit.exitNormal().equals(Vec3.Y))
                .isEqualTo(Math.abs(ray.at(hit.exit()).y() - y) < 1e-9);
        return onCap;
    }

    /** The ends, in pairs, of the stretches of the ray's line that are inside the item and below {@code y}. */
    private static List<Double> stretches(Item<?> item, Ray ray, double y) {
        List<Double> line = RegionsTest.triangles(item)
                .map(corners -> crossing(corners, ray))
                .filter(Double::isFinite)
                .sorted()
                .toList();
        double plane = (y - ray.origin().y()) / ray.direction().y();
        List<Double> ends = new ArrayList<>();
        for (int i = 0; i < line.size(); i += 2) {
            boolean entersBelow = ray.at(line.get(i)).y() < y;
            boolean leavesBelow = ray.at(line.get(i + 1)).y() < y;
            if (entersBelow || leavesBelow) {
                ends.add(entersBelow ? line.get(i) : plane);
                ends.add(leavesBelow ? line.get(i + 1) : plane);
            }
        }
        return ends;
    }

    private static double crossing(List<Vec3> corners, Ray ray) {
        Vec3 normal = corners.get(1).minus(corners.get(0)).cross(corners.get(2).minus(corners.get(0)));
        double t =
                corners.get(0).minus(ray.origin()).dot(normal) / ray.direction().dot(normal);
        boolean within = IntStream.range(0, 3)
                .allMatch(i -> corners.get((i + 1) % 3)
                                .minus(corners.get(i))
                                .cross(ray.at(t).minus(corners.get(i)))
                                .dot(normal)
                        > 0);
        return within ? t : Double.NaN;
    }

    @Test
    void regionsAgreeWithClippingEveryTriangle() {
        List<Item<Integer>> items = scattered(100, 4);
        Picker<Integer> whole = Picker.of(items);
        int onlyWhenCut = 0;
        for (int i = 0; i < 40; i++) {
            double y = samples.nextDouble(-3, 3);
            Plane ceiling = new Plane(DOWN, -y);
            Camera camera =
                    new Camera(samples.direction().times(14), Vec3.ZERO, Vec3.Y, new Lens.Perspective(45), 0.5, 99);
            Vec3 from = samples.between(0, 240);
            Vec3 to = samples.between(260, 500);
            Region region = View.of(camera, Viewport.of(500, 500)).region(from.x(), from.y(), to.x(), to.y());
            List<Integer> touching = new ArrayList<>();
            List<Integer> enclosed = new ArrayList<>();
            for (Item<Integer> item : items) {
                List<List<Vec3>> left = RegionsTest.triangles(item)
                        .map(corners -> RegionsTest.clip(corners, List.of(ceiling)))
                        .filter(corners -> !corners.isEmpty())
                        .toList();
                if (left.stream().anyMatch(corners -> !RegionsTest.clip(corners, region.planes())
                        .isEmpty())) {
                    touching.add(item.key());
                }
                if (!left.isEmpty() && left.stream().flatMap(List::stream).allMatch(region::contains)) {
                    enclosed.add(item.key());
                }
            }
            assertThat(whole.cutAt(y).touching(region)).containsExactlyInAnyOrderElementsOf(touching);
            assertThat(whole.cutAt(y).enclosed(region)).containsExactlyInAnyOrderElementsOf(enclosed);
            enclosed.removeAll(whole.enclosed(region));
            onlyWhenCut += enclosed.size();
        }
        assertThat(onlyWhenCut).isGreaterThan(5);
    }

    private static Picker<String> one(Shape shape) {
        return Picker.of(List.of(new Item<>("it", shape, Transform.IDENTITY)));
    }

    @Test
    void aSurfaceInThePlaneStaysOnlyIfItsSolidIsBelow() {
        Ray middle = Ray.of(new Vec3(0.1, 5, 0.3), DOWN);
        assertThat(one(new Box(Vec3.ONE)).cutAt(0.5).nearest(middle).map(Hit::face))
                .contains("+Y");
        assertThat(one(new Box(Vec3.ONE)).cutAt(-0.5).all(middle)).isEmpty();
        assertThat(one(new Box(new Vec3(1, 0, 1))).cutAt(0).all(middle)).hasSize(1);
        assertThat(one(Meshes.table()).cutAt(0.9).all(middle)).isEmpty();
        assertThat(one(Meshes.table())
                        .cutAt(0.9)
                        .nearest(Ray.of(new Vec3(0.95, 5, 0.3), DOWN))
                        .map(Hit::face))
                .contains("cut");
    }

    @Test
    void aBallHasACapAndAnOpenMeshHasNone() {
        Ray down = Ray.of(new Vec3(0, 5, 0), DOWN);
        assertThat(one(new Sphere(Vec3.ONE)).cutAt(0.25).all(down).get(0).crossings())
                .containsExactly(4.75, 5.5);
        TriangleMesh sheets = Meshes.of(-1, 1, -1, 0, 1, 1, 1, 1, -1, -1, -1, -1, 1, -1, -1, 0, -1, 1);
        assertThat(one(sheets).cutAt(0).all(down).get(0).crossings()).containsExactly(6.0);
    }

    @Test
    void anEditKeepsTheCutAndInfinityTakesItAway() {
        Picker<String> cut = one(new Box(Vec3.ONE))
                .cutAt(0)
                .edited(List.of(new Item<>("it", new Box(Vec3.ONE.times(2)), Transform.IDENTITY)), List.of())
                .compacted();
        Ray down = Ray.of(new Vec3(0, 5, 0), DOWN);
        assertThat(cut.nearest(down).map(Hit::distance)).contains(5.0);
        assertThat(cut.cutAt(Double.POSITIVE_INFINITY).nearest(down).map(Hit::distance))
                .contains(4.0);
    }
}
