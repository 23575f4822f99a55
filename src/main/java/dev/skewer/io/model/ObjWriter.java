package dev.skewer.io.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.concurrent.Progress;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.ModelMesh;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.Texture;
import dev.skewer.units.Decimals;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes Wavefront OBJ, in world space and with every digit, and the material library and textures beside it. */
public final class ObjWriter {
    /** What would end a statement, or join it to the next line. */
    private static final Pattern BREAKS_A_LINE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+|\\\\[\\\\\\s\\p{Z}\\p{Cc}]*$");

    private final String stem;
    private final Warnings warnings;
    private final Map<Material, String> materials = new LinkedHashMap<>();
    private long vertices;
    private long uvs;

    /** The companions are named after {@code fileName}, without the spaces that separate names in an OBJ. */
    public ObjWriter(String fileName, Warnings warnings) {
        this.stem = fileName.replaceFirst("\\.[^.]*$", "").replaceAll("[\\s\\p{Cc}\\\\\"#]", "_");
        this.warnings = warnings;
    }

    public void write(Hierarchy objects, Writer out, Progress progress) throws IOException {
        List<Placed> drawn = Surfaces.drawn(objects, warnings);
        out.append("# Skewer: metres, Y up\nmtllib ").append(stem).append(".mtl\n");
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
        boolean textured = ownLook && mesh.patches().stream().anyMatch(patch -> patch.texture() != null);
        for (int i = 0; i < triangles.vertexCount(); i++) {
            out.append("v ").append(Decimals.exact(placed.worldFromLocal().point(triangles.vertex(i)), " "));
            out.append(ownLook && mesh.hasVertexColors() ? " " + shares(mesh.vertexColor(i)) + "\n" : "\n");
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
                    .append(nameOf(Surfaces.materialOf(placed.object(), patch)))
                    .append('\n');
            for (int i = patch.firstTriangle(); i < patch.firstTriangle() + patch.triangleCount(); i++) {
                out.append('f');
                for (int corner = 0; corner < 3; corner++) {
                    int index = 1 + triangles.index(i, mirrored ? 2 - corner : corner);
                    out.append(' ').append(Long.toString(vertices + index)).append(textured ? "/" + (uvs + index) : "");
                }
                out.append('\n');
            }
        }
        vertices += triangles.vertexCount();
        uvs += textured ? triangles.vertexCount() : 0;
    }

    private String oneLine(Placed placed) {
        String name = BREAKS_A_LINE.matcher(placed.name()).replaceAll(" ").strip();
        if (!name.equals(placed.name())) {
            warnings.add("the name " + BadInput.quote(placed.name()) + " is changed to fit on one line");
        }
        return name.isEmpty() ? "unnamed" : name;
    }

    private String nameOf(Material material) {
        String name = material.texture() == null
                ? "color_" + material.color().hex().substring(1)
                : "textured_" + materials.size();
        return materials.computeIfAbsent(material, unused -> name);
    }

    /** The name and content of each file that belongs beside the OBJ, once that is written. */
    public Map<String, byte[]> companions() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        Map<Texture, String> pictures = new HashMap<>();
        StringBuilder library = new StringBuilder();
        materials.forEach((material, name) -> {
            library.append("newmtl ")
                    .append(name)
                    .append("\nKd ")
                    .append(shares(material.color()))
                    .append('\n');
            Texture texture = material.texture();
            if (texture != null) {
                String next = stem + "_texture" + (pictures.size() + 1) + (texture.isPng() ? ".png" : ".jpg");
                String picture = pictures.computeIfAbsent(texture, unused -> next);
                files.computeIfAbsent(picture, unused -> texture.bytes());
                library.append("map_Kd ").append(picture).append('\n');
            }
        });
        files.put(stem + ".mtl", library.toString().getBytes(UTF_8));
        return files;
    }

    private static String shares(Rgb color) {
        return share(color.red()) + " " + share(color.green()) + " " + share(color.blue());
    }

    private static String share(int component) {
        return Decimals.exact(Math.rint(component / 255.0 * 1e4) / 1e4);
    }
}
