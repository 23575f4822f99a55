package dev.skewer.formats.mesh;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Limits;
import dev.skewer.model.Placed;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Stream;

/** Writes STL: bare triangles in world space. It is binary, unless that would lose precision, as at map coordinates. */
public final class StlWriter {
    private static final String TITLE = "Skewer: metres, Y up";

    /** The most bytes that a facet takes as text. */
    private static final int TEXT_FACET = 400;

    private StlWriter() {}

    public static void write(Hierarchy objects, OutputStream out, Warnings warnings, Progress progress)
            throws IOException {
        List<Placed> drawn = Surfaces.drawn(objects, warnings);
        boolean text = drawn.stream().anyMatch(placed -> Surfaces.floatError(placed.bounds()) > 0);
        long triangles = 0;
        for (Placed placed : drawn) {
            progress.report(0);
            triangles += Surfaces.meshOf(placed.object()).triangles().triangleCount();
            if (StlReader.HEADER + (text ? TEXT_FACET : StlReader.FACET) * triangles > Limits.FILE_BYTES) {
                throw new UserError("", "the file would be larger than the limit of 2 GB; GLB stores copies only once");
            }
        }
        warnings.add("STL holds only triangles: names, colours, textures and groups are left out");
        ByteBuffer header = ByteBuffer.allocate(StlReader.HEADER).order(ByteOrder.LITTLE_ENDIAN);
        out.write(
                text
                        ? ("solid " + TITLE + "\n").getBytes(US_ASCII)
                        : header.put(TITLE.getBytes(US_ASCII))
                                .putInt(80, (int) triangles)
                                .array());
        for (int i = 0; i < drawn.size(); i++) {
            progress.report((double) i / drawn.size());
            Placed placed = drawn.get(i);

            write(Surfaces.meshOf(placed.object()).triangles(), placed.worldFromLocal(), text, out);
        }
        if (text) {
            out.write("endsolid\n".getBytes(US_ASCII));
        }
    }

    private static void write(TriangleMesh mesh, Transform worldFromLocal, boolean text, OutputStream out)
            throws IOException {
        ByteBuffer facet = ByteBuffer.allocate(StlReader.FACET).order(ByteOrder.LITTLE_ENDIAN);
        int second = worldFromLocal.determinant() < 0 ? 2 : 1;
        for (int i = 0; i < mesh.triangleCount(); i++) {
            Vec3 a = worldFromLocal.point(mesh.corner(i, 0));
            Vec3 b = worldFromLocal.point(mesh.corner(i, second));
            Vec3 c = worldFromLocal.point(mesh.corner(i, 3 - second));
            Vec3 normal = b.minus(a).cross(c.minus(a)).normalized();
            if (text) {
                out.write("facet normal %s\nouter loop\nvertex %s\nvertex %s\nvertex %s\nendloop\nendfacet\n"
                        .formatted(Stream.of(normal, a, b, c)
                                .map(vector -> Decimals.exact(vector, " "))
                                .toArray())
                        .getBytes(US_ASCII));
                continue;
            }
            facet.clear();
            for (Vec3 vector : List.of(normal, a, b, c)) {
                facet.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
            }
            out.write(facet.array());
        }
    }
}
