package dev.skewer.ui.viewport.chunks;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import dev.skewer.ui.viewport.meshing.ModelMesher;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Instances share their component's meshes, and together show the surfaces of the exploded scene. */
class InstanceChunksTest {
    private static final double UNCUT = Double.POSITIVE_INFINITY;

    private final Chunker chunker = new Chunker();
    private final Map<Chunker.Share, Chunker.Rebuilt> shown = new HashMap<>();

    @Test
    void aThousandInstancesHaveOneMeshAndAsFewUnderACut() {
        show(rows(bay(30), 1000), Selection.NONE, null);

        assertThat(pieces(UNCUT)).hasSize(1000);
        assertThat(meshes(UNCUT)).hasSize(1);
        assertThat(meshes(1.2)).as("turned about the upright, and cut alike").hasSizeLessThan(3);
    }

    @Test
    void modelsAndCrowdedGlassInAComponentAreMerged() {
        Form ramp = new Form.Model("ramp.obj", null, ModelMesh.plain(new Ramp(Vec3.ONE).triangles()));
        Hierarchy parts = Hierarchy.EMPTY;
        for (int index = 0; index < 40; index++) {
            parts = parts.add(
                            Layouts.turned(
                                            Layouts.cube("m" + index, index, 0, 0),
                                            v(0, 9 * index, 0),
                                            v(index % 2 - 0.5, 1, 1))
                                    .withForm(ramp),
                            null)
                    .add(Layouts.cube("g" + index, index, 2, 0).withRole(Role.GLASS), null);
        }
        Hierarchy scene = rows(Component.of("bay", "Bay", parts), 40);
        show(scene, Selection.NONE, null);

        assertThat(pieces(UNCUT)).hasSize(2 * 40);
        assertSameSurfaces(scene, UNCUT);
    }

    @Test
    void aLargeComponentSharesTheMeshesOfThoseInIt() {
        Hierarchy hall = rows(bay(30), 50).add(instance("stub", "stub", v(0, 5, 0), 30), null);
        Hierarchy scene = Layouts.flat(instance("a", "hall", Vec3.ZERO, 0), instance("b", "hall", v(0, 0.5, 90), 45))
                .withComponents(hall.components()
                        .with(List.of(
                                bay(3).withId("stub"),
                                Component.of("hall", "Hall", hall.withComponents(Components.NONE)))));
        show(scene, Selection.NONE, null);

        assertThat(meshes(UNCUT)).as("the bay's, and the hall's own").hasSize(2);
        assertSameSurfaces(scene, UNCUT);
        assertSameSurfaces(scene, 1.2);

        show(scene, Selection.of("b/i7/p3"), "b/i7");

        assertSameSurfaces(scene, UNCUT);
        assertThat(partsIn(ChunkLayer.MOVABLE)).isEqualTo(1);
        assertThat(partsIn(ChunkLayer.ENTERED)).isEqualTo(29);
    }

    @Test
    void afterAnyEditsTheSurfacesAreThoseOfTheExplodedScene() {
        Random random = new Random(4);
        Hierarchy scene = rows(bay(6), 70);
        for (int step = 0; step < 30; step++) {
            String id = "i" + random.nextInt(70);
            Placement moved = new Placement.Trs(
                    v(random.nextDouble(90), random.nextDouble(2), 0),
                    v(random.nextInt(2) * 20, random.nextDouble(360), 0),
                    v(1, 1.5, -1));
            scene = switch (step % 3) {
                case 0 -> scene.update(id, object -> object.withPlacement(moved));
                case 1 -> scene.update(id, object -> object.withVisible(!object.visible()));
                default -> scene.withComponents(scene.components().with(bay(1 + random.nextInt(8))));
            };
            String other = "i" + random.nextInt(70);
            boolean inside = random.nextBoolean();
            show(scene, Selection.of(inside ? other + "/p0" : other), inside ? other : null);

            assertSameSurfaces(scene, step % 2 == 0 ? UNCUT : 1.2);
        }
    }

    @Test
    void aFolderThatIsSelectedWithOneOfItsPartsMovesWithAllThatItHolds() {
        Hierarchy scene = Layouts.flat(SceneObject.of("folder", Form.GROUP))
                .add(instance("i", "bay", Vec3.ZERO, 0), "folder")
                .withComponents(Components.of(List.of(bay(3))));
        show(scene, Selection.of(List.of("folder", "i/p0")), "i");
        assertThat(partsIn(ChunkLayer.MOVABLE)).isEqualTo(3);
    }

    private static Component bay(int parts) {
        return Component.of(
                "bay",
                "Bay",
                Layouts.flat(IntStream.range(0, parts)
                        .mapToObj(index ->
                                Layouts.box("p" + index, v(0.1, 2 + index % 3, 0.2), v(0.2 * index, index % 4, 0)))
                        .toArray(SceneObject[]::new)));
    }

    private static Hierarchy rows(Component component, int count) {
        return Layouts.flat(IntStream.range(0, count)
                        .mapToObj(index -> instance(
                                "i" + index,
                                component.id(),
                                v(9 * (index % 10), 0, Math.floorDiv(index, 10) * 9),
                                7 * index))
                        .toArray(SceneObject[]::new))
                .withComponents(Components.of(List.of(component)));
    }

    private static SceneObject instance(String id, String of, Vec3 position, double yaw) {
        return SceneObject.of(id, new Form.Instance(of))
                .withPlacement(new Placement.Trs(position, v(0, yaw, 0), Vec3.ONE));
    }

    private void show(Hierarchy objects, Selection selection, @Nullable String inside) {
        ResolvedSelection selected = ResolvedSelection.of(new Snapshot(Scene.of(objects), selection, inside, null));
        chunker.update(
                new Content(objects, selected, Optional.ofNullable(inside)),
                List.of(),
                false,
                rebuilt -> shown.put(rebuilt.share(), rebuilt));
    }

    private int partsIn(ChunkLayer layer) {
        return shown.values().stream()
                .filter(rebuilt -> rebuilt.layer() == layer)
                .flatMap(rebuilt -> Stream.ofNullable(rebuilt.chunk()))
                .mapToInt(Chunk::size)
                .sum();
    }

    private List<MeshInstance> pieces(double cut) {
        List<Chunk> drawn = shown.values().stream()
                .flatMap(rebuilt -> Stream.ofNullable(rebuilt.chunk()))
                .map(chunk ->
                        cut == UNCUT ? chunk : new Chunk(chunk.batch.variant(Map.of(), cut, false, Transform.IDENTITY)))
                .toList();
        return drawn.stream().flatMap(Chunk::faces).toList();
    }

    private Set<TriangleMesh> meshes(double cut) {
        return pieces(cut).stream().map(MeshInstance::mesh).collect(Collectors.toSet());
    }

    private void assertSameSurfaces(Hierarchy scene, double cut) {
        List<Drawable> plain = scene.exploded().all().stream()
                .flatMap(placed -> Drawable.of(placed).stream())
                .toList();
        Chunk exploded =
                new Chunk(new ObjectBatch(plain, new ModelMesher()).variant(Map.of(), cut, false, Transform.IDENTITY));
        double[] expected = moments(exploded.faces().toList());
        double[] drawn = moments(pieces(cut));
        for (int moment = 0; moment < expected.length; moment++) {
            assertThat(drawn[moment])
                    .as("moment %d", moment)
                    .isCloseTo(expected[moment], within(1e-4 * Math.abs(expected[moment]) + 1e-3));
        }
    }

    /** The area, its first moments, and the volume enclosed, which a face that is missing, misplaced or inside out changes. */
    private static double[] moments(List<MeshInstance> pieces) {
        double[] sums = new double[5];
        for (MeshInstance piece : pieces) {
            float[] points = piece.mesh().getPoints().toArray(null);
            int[] faces = piece.mesh().getFaces().toArray(null);
            IntFunction<Vec3> corner = at -> piece.worldFromMesh()
                    .point(v(points[3 * faces[at]], points[3 * faces[at] + 1], points[3 * faces[at] + 2]));
            for (int at = 0; at < faces.length; at += 6) {
                Vec3 a = corner.apply(at);
                Vec3 b = corner.apply(at + 2);
                Vec3 c = corner.apply(at + 4);
                Vec3 area = b.minus(a)
                        .cross(c.minus(a))
                        .times(Math.signum(piece.worldFromMesh().determinant()) / 2);
                Vec3 middle = a.plus(b).plus(c).times(1 / 3.0);
                double[] own = {
                    area.length(),
                    area.length() * middle.x(),
                    area.length() * middle.y(),
                    area.length() * middle.z(),
                    area.y() * middle.y()
                };
                Arrays.setAll(sums, moment -> sums[moment] + own[moment]);
            }
        }
        return sums;
    }
}
