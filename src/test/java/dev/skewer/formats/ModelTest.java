package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.mesh.ParsedModel;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;

/** What the tests of where a model's parts stand share. */
abstract class ModelTest extends FileTest {
    static Placed part(Loaded loaded, String name) {
        return parts(loaded.scene()).stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The corners of all its triangles, in the world. */
    static List<Vec3> corners(Placed part) {
        TriangleMesh mesh = meshOf(part).triangles();
        return IntStream.range(0, 3 * mesh.triangleCount())
                .mapToObj(i -> part.worldFromLocal().point(mesh.corner(i / 3, i % 3)))
                .toList();
    }

    static void assertCorners(Placed part, double... expected) {
        double[] found = corners(part).stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y(), corner.z()))
                .toArray();
        assertThat(found).as(part.name()).containsExactly(expected, Offset.offset(1e-5));
    }

    static ParsedModel model(Path file) throws IOException {
        Source source = Source.of(file, Progress.NONE, new Warnings());
        return Formats.modelReader(file).read(source, new Companions(source));
    }
}
