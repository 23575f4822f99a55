package dev.skewer.formats;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import javax.imageio.ImageIO;

/** Small textured models for tests. */
public final class TexturedPanels {
    public static final int RED = 0xffff0000;
    public static final int BLUE = 0xff0000ff;

    private TexturedPanels() {}

    /** A picture of {@code height} equal rows, in which each of the colours is {@code run} pixels wide. */
    public static byte[] picture(String format, int run, int height, int... argb) throws IOException {
        BufferedImage image = new BufferedImage(
                run * argb.length,
                height,
                format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < image.getWidth() * height; i++) {
            image.setRGB(i % image.getWidth(), i / image.getWidth(), argb[i % image.getWidth() / run]);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    public static byte[] png(int... argb) throws IOException {
        return picture("png", 1, 1, argb);
    }

    /**
     * A glTF panel from −1 to 2 in X and from 0 to 1 in Y, whose u is its x, and whose normals are (0.6, 0, 0.8).
     *
     * @param material and {@code sampler}: further fields, with single quotes for double ones
     */
    public static String gltf(byte[] picture, String material, double alpha, String sampler) {
        ByteBuffer data = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < 4; i++) {
            float x = i % 2 == 0 ? -1 : 2;
            data.putFloat(x)
                    .putFloat(i >> 1)
                    .putFloat(0)
                    .putFloat(0.6f)
                    .putFloat(0)
                    .putFloat(0.8f)
                    .putFloat(x)
                    .putFloat(1 - (i >> 1));
        }
        return """
            {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'name': 'Panel', 'mesh': 0}],
             'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2}, 'mode': 5, 'material': 0}]}],
             'materials': [{'name': 'Old oak', %s 'pbrMetallicRoughness':
              {'baseColorFactor': [1, 1, 1, %s], 'metallicFactor': 0.25, 'baseColorTexture': {'index': 0}}}],
             'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{%s}], 'images': [{'uri': 'data:;base64,%s'}],
             'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
              {'bufferView': 0, 'byteOffset': 12, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},
              {'bufferView': 0, 'byteOffset': 24, 'componentType': 5126, 'count': 4, 'type': 'VEC2'}],
             'bufferViews': [{'buffer': 0, 'byteLength': 128, 'byteStride': 32}],
             'buffers': [{'byteLength': 128, 'uri': 'data:;base64,%s'}]}""".formatted(
                        material.isEmpty() ? "" : material + ",",
                        alpha,
                        sampler,
                        Base64.getEncoder().encodeToString(picture),
                        Base64.getEncoder().encodeToString(data.array()))
                .replace('\'', '"');
    }

    /** The same panel as an OBJ, in the material {@code m} of {@code m.mtl}. */
    public static String obj() {
        return "mtllib m.mtl\nusemtl m\nv -1 0 0\nv 2 0 0\nv 2 1 0\nv -1 1 0\nvt -1 0\nvt 2 0\nvt 2 1\nvt -1 1\nf 1/1 2/2 3/3 4/4";
    }
}
