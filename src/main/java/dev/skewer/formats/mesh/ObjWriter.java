package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** Writes Wavefront OBJ, in world space and with every digit. */
public final class ObjWriter {
    /** What would end a statement, or join it to the next line. */
    private static final Pattern BREAKS_A_LINE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+|\\\\[\\\\\\s\\p{Z}\\p{Cc}]*$");

    private final String libraryName;
    private final MtlWriter library;
    private final Warnings warnings;

    private long vertices;
    private long uvs;
    private long normals;

    public ObjWriter(String libraryName, MtlWriter library, Warnings warnings) {
        this.libraryName = libraryName;
        this.library = library;
        this.warnings = warnings;
    }

    public void write(Hierarchy objects, Writer out, Progress progress) throws IOException {
        List<Placed> drawn = Surfaces.drawn(objects, warnings);
        out.append("# Skewer: metres, Y up\nmtllib ").append(libraryName).append('\n');
        for (int i = 0; i < drawn.size(); i++) {
            progress.report((double) i / drawn.size());
            write(drawn.get(i), out);
        }
    }

    private void write(Placed placed, Writer out) throws IOException {
        if (placed.parent() != null) {
            warnings.add("OBJ has no hierarchy: each object is written where it stands in the world");
        }
        Surfaces.warnOfFloats(placed.bounds(), "the OBJ is exact, but programs that use them move points", warnings);
        out.append("o ").append(oneLine(placed)).append('\n');
        ModelMesh mesh = Surfaces.meshOf(placed.object());
        TriangleMesh triangles = mesh.triangles();
        boolean ownLook = placed.object().color() == null;
        boolean textured = mesh.patches().stream()
                .anyMatch(patch ->
                        patch.material().painted(placed.object().color()).isMapped());
        boolean shaded = Surfaces.hasNormals(mesh, mesh.patches());
        for (int i = 0; i < triangles.vertexCount(); i++) {
            out.append("v ").append(Decimals.exact(placed.worldFromLocal().point(triangles.vertex(i)), " "));
            out.append(ownLook && mesh.hasVertexColors() ? " " + MtlWriter.shares(mesh.vertexColor(i)) + "\n" : "\n");
            if (shaded) {
                Vec3 normal = placed.worldFromLocal().normal(mesh.normal(i));
                out.append("vn " + (float) normal.x() + " " + (float) normal.y() + " " + (float) normal.z() + "\n");
            }
            if (textured) {
                out.append("vt ")
                        .append(Float.toString(mesh.u(i)))
                        .append(' ')
                        .append(Float.toString(1 - mesh.v(i)))
                        .append('\n');
            }
        }
        boolean mirrored = placed.worldFromLocal().determinant() < 0;
        for (ModelMesh.Patch patch : mesh.patches()) {
            out.append("usemtl ")
                    .append(library.nameOf(placed.object().shown(patch.material())))
                    .append('\n');
            for (int i = patch.firstTriangle(); i < patch.firstTriangle() + patch.triangleCount(); i++) {
                out.append('f');
                for (int corner = 0; corner < 3; corner++) {
                    int index = 1 + triangles.index(i, mirrored ? 2 - corner : corner);
                    out.append(' ').append(Long.toString(vertices + index)).append(textured ? "/" + (uvs + index) : "");
                    out.append(shaded ? (textured ? "/" : "//") + (normals + index) : "");
                }
                out.append('\n');
            }
        }
        vertices += triangles.vertexCount();
        normals += shaded ? triangles.vertexCount() : 0;
        uvs += textured ? triangles.vertexCount() : 0;
    }

    private String oneLine(Placed placed) {
        String name = BREAKS_A_LINE.matcher(placed.name()).replaceAll(" ").strip();
        if (!name.equals(placed.name())) {
            warnings.add("the name " + Messages.quote(placed.name()) + " is changed to fit on one line");
        }
        return name.isEmpty() ? "unnamed" : name;
    }
}
