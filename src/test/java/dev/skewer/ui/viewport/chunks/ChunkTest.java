package dev.skewer.ui.viewport.chunks;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.material.Rgb;
import dev.skewer.ui.viewport.meshing.Drawable;
import dev.skewer.ui.viewport.meshing.FxMeshBuilder;
import dev.skewer.ui.viewport.meshing.MeshClipper;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import dev.skewer.ui.viewport.meshing.ModelMesher;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.PhongMaterial;
import org.junit.jupiter.api.Test;

/** A shape that is neither a solid nor a model is drawn from its triangles. */
class ChunkTest {
    private static final Rgb BRICK = new Rgb(0xb05030);

    @Test
    void aConcaveMeshHasItsFacesInTheObjectsColourAndOnlyItsCreasesAsEdges() {
        Chunk chunk = new Chunk(new ObjectBatch(List.of(drawable("wall", zigzag(0, 2))), new ModelMesher()));
        assertThat(chunk.bounds).isEqualTo(new Bounds(v(0, 0, 0), v(2, 3, 1)));
        assertThat(chunk.opaque).singleElement().satisfies(faces -> {
            assertThat(faces.triangles()).isEqualTo(4);
            assertThat(faces.material().getDiffuseMap().getPixelReader().getArgb(0, 0))
                    .isEqualTo(0xffb05030);
        });
        // Three uprights, and two edges each at the top and the bottom; no diagonals.
        assertThat(lines(chunk, false)).isEqualTo(7);
        assertThat(lines(chunk, true)).isEqualTo(7);
    }

    @Test
    void aMeshTooDenseToOutlineStillHasItsFacesAndEdges() {
        Chunk chunk = new Chunk(new ObjectBatch(List.of(drawable("wall", zigzag(0, 21_000))), new ModelMesher()));
        assertThat(chunk.trianglesToDraw).isEqualTo(42_000);
        assertThat(lines(chunk, true)).isEqualTo(63_001);
    }

    @Test
    void thousandsOfMeshesWithOneOriginAreMergedIntoSmallChunks() {
        Cells<Drawable> cells = Cells.ofObjects(Cells.MAX_TRIANGLES);
        List<Drawable> walls = IntStream.range(0, 5000)
                .mapToObj(index -> drawable("w" + index, zigzag(3 * index, 2)))
                .toList();
        walls.forEach(wall -> cells.put(wall, ChunkLayer.FIXED));
        List<Chunk> chunks = cells.takeTouched().stream()
                .filter(cell -> !cell.membersIn(ChunkLayer.FIXED).isEmpty())
                .map(cell -> new Chunk(new ObjectBatch(cell.membersIn(ChunkLayer.FIXED), new ModelMesher())))
                .toList();
        assertThat(chunks).extracting(chunk -> chunk.trianglesToDraw).containsExactly(5000L, 5000L, 5000L, 5000L);

        cells.remove(walls.get(4000));
        assertThat(cells.takeTouched()).singleElement().satisfies(cell -> assertThat(cell.membersIn(ChunkLayer.FIXED))
                .hasSize(1249));
    }

    private static int lines(Chunk chunk, boolean wireframe) {
        return chunk.edges(wireframe).pieces().stream()
                .mapToInt(MeshInstance::triangles)
                .sum();
    }

    private static Drawable drawable(String id, TriangleMesh mesh) {
        return new Drawable(
                Layouts.flat(Layouts.cube(id, 0, 0, 0).withColor(BRICK)).get(id), mesh, null);
    }

    /** An upright sheet along X that turns a right angle at each metre. */
    private static TriangleMesh zigzag(double fromX, int panels) {
        return new TriangleMesh(
                IntStream.rangeClosed(0, panels)
                        .boxed()
                        .flatMapToDouble(post -> DoubleStream.of(fromX + post, 0, post % 2, fromX + post, 3, post % 2))
                        .toArray(),
                IntStream.range(0, panels)
                        .flatMap(panel -> IntStream.of(0, 2, 3, 0, 3, 1).map(corner -> 2 * panel + corner))
                        .toArray());
    }

    @Test
    void aCutModelKeepsItsTextureCoordinates() {
        FxMeshBuilder builder = new FxMeshBuilder(Vec3.ZERO);
        builder.texturedTriangle(builder.point(v(0, 0, 0)), builder.point(v(4, 0, 0)), builder.point(v(0, 4, 0)), 0);
        MeshInstance whole = builder.build(new float[] {0, 0, 1, 0, 0, 1}, new PhongMaterial());

        List<MeshInstance> left = MeshClipper.below(
                        Stream.of(0, 9).map(x -> whole.placed(Transform.translation(v(x, 2, 0)))), 3)
                .toList();

        assertThat(left.get(1).mesh())
                .as("copies cut alike")
                .isSameAs(left.get(0).mesh());
        var mesh = left.get(0).mesh();
        assertThat(left.get(0).triangles()).isEqualTo(2);
        for (int corner = 0; corner < 6; corner++) {
            int point = 3 * mesh.getFaces().get(2 * corner);
            int coordinate = 2 * mesh.getFaces().get(2 * corner + 1);
            assertThat(mesh.getPoints().get(point + 1)).isIn(0f, 1f);
            assertThat(mesh.getTexCoords().toArray(coordinate, null, 2))
                    .containsExactly(
                            mesh.getPoints().get(point) / 4, mesh.getPoints().get(point + 1) / 4);
        }
    }
}
