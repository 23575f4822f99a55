package dev.skewer.formats.assimp;

import dev.skewer.base.UserError;
import dev.skewer.formats.mesh.ModelMeshBuilder;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Faces with one material, as the child process sends them. */
public final class ImportedMesh {
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final float[][] colors;
    private final int[] corners;
    private final int[] faceStarts;
    private final Vec3 diffuse;
    private final String materialName;
    private final Sampler sampler;
    private final String textureName;
    private final byte[] embeddedTexture;

    ImportedMesh(DataInputStream in) throws IOException {
        positions = floats(in);
        normals = floats(in);
        uvs = floats(in);
        colors = new float[in.readInt()][];
        for (int set = 0; set < colors.length; set++) {
            colors[set] = floats(in);
        }
        int faces = in.readInt();
        Limits.requireTriangles(faces);
        faceStarts = new int[faces + 1];
        corners = new int[in.readInt()];
        for (int face = 0; face < faces; face++) {
            faceStarts[face + 1] = faceStarts[face] + in.readInt();
            for (int i = faceStarts[face]; i < faceStarts[face + 1]; i++) {
                corners[i] = in.readInt();
                if (corners[i] < 0 || corners[i] >= positions.length / 3) {
                    throw new UserError("the vertex index " + corners[i] + " is out of range");
                }
            }
        }
        diffuse = new Vec3(in.readFloat(), in.readFloat(), in.readFloat());
        materialName = in.readUTF();
        sampler = new Sampler(wrap(in.readInt()), wrap(in.readInt()), 0, 0);
        textureName = in.readUTF();
        embeddedTexture = in.readNBytes(in.readInt());
    }

    private static float[] floats(DataInputStream in) throws IOException {
        float[] values = new float[in.readInt()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readFloat();
        }
        return values;
    }

    /** From Assimp's aiTextureMapMode. */
    private static Sampler.Wrap wrap(int mode) {
        return switch (mode) {
            case 1, 3 -> Sampler.Wrap.CLAMP;
            case 2 -> Sampler.Wrap.MIRROR;
            default -> Sampler.Wrap.REPEAT;
        };
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public double position(int vertex, int component) {
        return positions[3 * vertex + component];
    }

    public boolean hasNormals() {
        return normals.length > 0;
    }

    public double normal(int vertex, int component) {
        return normals[3 * vertex + component];
    }

    public boolean hasUvs() {
        return uvs.length > 0;
    }

    /** With (0, 0) at the texture's top-left corner. */
    public double uv(int vertex, int component) {
        return component == 0 ? uvs[3 * vertex] : 1 - uvs[3 * vertex + 1];
    }

    public boolean hasColors() {
        return colors.length > 0;
    }

    public double color(int set, int vertex, int component) {
        if (set >= colors.length) {
            throw new UserError("an attribute of its vertices is missing");
        }
        return colors[set][4 * vertex + component];
    }

    Vec3 position(int vertex) {
        return new Vec3(position(vertex, 0), position(vertex, 1), position(vertex, 2));
    }

    public int faceCount() {
        return faceStarts.length - 1;
    }

    /** The vertices of a face; fewer than three for a point or a line. */
    int[] face(int face) {
        return Arrays.copyOfRange(corners, faceStarts[face], faceStarts[face + 1]);
    }

    /** Adds the faces to a mesh in which this one's vertices begin at {@code first}. */
    public void addFaces(int first, ModelMeshBuilder mesh) {
        for (int i = 0; i < faceCount(); i++) {
            int[] face = face(i);
            if (face.length >= 3) {
                Arrays.setAll(face, corner -> first + face[corner]);
                mesh.face(face);
            }
        }
    }

    boolean hasLines() {
        return IntStream.range(0, faceCount()).anyMatch(face -> faceStarts[face + 1] - faceStarts[face] < 3);
    }

    /** As the file has it, linear or not. */
    Vec3 diffuse() {
        return diffuse;
    }

    Material material(Rgb color, @Nullable Texture texture) {
        return new Material(
                materialName,
                color,
                texture,
                texture == null ? Sampler.REPEAT : sampler,
                Alpha.OPAQUE,
                Material.Finish.MATT);
    }

    String textureName() {
        return textureName;
    }

    byte[] embeddedTexture() {
        return embeddedTexture;
    }
}
