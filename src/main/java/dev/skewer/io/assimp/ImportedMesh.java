package dev.skewer.io.assimp;

import dev.skewer.io.model.Material;
import dev.skewer.io.model.ModelMeshBuilder;
import dev.skewer.io.text.BadInput;
import dev.skewer.scene.Rgb;
import java.io.DataInputStream;
import java.io.IOException;

/** Triangles with one material, as the child process sends them. */
public final class ImportedMesh {
    private final float[] positions;
    private final float[] uvs;
    private final float[] colors;
    private final int[] corners;
    private final boolean hasLines;
    private final Rgb diffuse;
    private final String textureName;
    private final byte[] embeddedTexture;

    ImportedMesh(DataInputStream in) throws IOException {
        positions = floats(in);
        uvs = floats(in);
        colors = floats(in);
        int triangles = in.readInt();
        BadInput.requireTriangles(triangles);
        corners = new int[3 * triangles];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = in.readInt();
            if (corners[i] < 0 || corners[i] >= positions.length / 3) {
                throw new IllegalArgumentException("the vertex index " + corners[i] + " is out of range");
            }
        }
        hasLines = in.readBoolean();
        diffuse = Material.fromLinear(in.readFloat(), in.readFloat(), in.readFloat());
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

    public int vertexCount() {
        return positions.length / 3;
    }

    public double position(int vertex, int component) {
        return positions[3 * vertex + component];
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

    public double color(int vertex, int component) {
        return colors[4 * vertex + component];
    }

    /** Adds the triangles to a mesh in which this one's vertices begin at {@code first}. */
    public void addTriangles(int first, ModelMeshBuilder mesh) {
        for (int i = 0; i < corners.length; i += 3) {
            mesh.triangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
        }
    }

    boolean hasLines() {
        return hasLines;
    }

    Rgb diffuse() {
        return diffuse;
    }

    String textureName() {
        return textureName;
    }

    byte[] embeddedTexture() {
        return embeddedTexture;
    }
}
