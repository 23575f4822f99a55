package dev.skewer.formats.assimp;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.StructBuffer;

/** The child process, and the only class that touches native code. {@link ImportedNode} reads what it writes. */
final class AssimpChild {
    private final AIScene scene;
    private final DataOutputStream out;

    private AssimpChild(AIScene scene, DataOutputStream out) {
        this.scene = scene;
        this.out = out;
    }

    /** Takes the file to read, its extension, and the file to write. Reading from memory keeps Assimp from opening others. */
    public static void main(String[] args) throws IOException {
        // If Skewer is killed while Assimp hangs, nothing else would end this process.
        var unused = ProcessHandle.current().parent().map(parent -> parent.onExit()
                .thenRun(() -> Runtime.getRuntime().halt(1)));
        byte[] input = Files.readAllBytes(Path.of(args[0]));
        ByteBuffer bytes = MemoryUtil.memAlloc(input.length).put(input).flip();
        AIPropertyStore options = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
        Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
        Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
        // No post-processing: Assimp's triangulation drops parts of faces that are not flat.
        AIScene scene = Assimp.aiImportFileFromMemoryWithProperties(bytes, 0, args[1], options);
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[2]))))) {
            out.writeBoolean(scene != null);
            if (scene == null) {
                String error = String.valueOf(Assimp.aiGetErrorString());
                out.writeUTF(error.substring(0, Math.min(200, error.length())));
            } else {
                new AssimpChild(scene, out).writeScene();
            }
        }
    }

    private void writeScene() throws IOException {
        out.writeInt(scene.mNumMeshes());
        for (int i = 0; i < scene.mNumMeshes(); i++) {
            AIMesh mesh = AIMesh.create(at(scene.mMeshes(), i));
            writeFloats(mesh.mVertices());
            writeFloats(mesh.mNormals());
            writeFloats(mesh.mTextureCoords(0));
            int colorSets = 0;
            while (colorSets < Assimp.AI_MAX_NUMBER_OF_COLOR_SETS && mesh.mColors(colorSets) != null) {
                colorSets++;
            }
            out.writeInt(colorSets);
            for (int set = 0; set < colorSets; set++) {
                writeFloats(mesh.mColors(set));
            }
            writeFaces(mesh.mFaces());
            writeMaterial(AIMaterial.create(at(scene.mMaterials(), mesh.mMaterialIndex())));
        }
        writeNode(Objects.requireNonNull(scene.mRootNode()));
    }

    private void writeFloats(@Nullable StructBuffer<?, ?> vectors) throws IOException {
        FloatBuffer floats = vectors == null
                ? FloatBuffer.allocate(0)
                : MemoryUtil.memFloatBuffer(vectors.address(), vectors.remaining() * (vectors.sizeof() / Float.BYTES));
        out.writeInt(floats.remaining());
        while (floats.hasRemaining()) {
            out.writeFloat(floats.get());
        }
    }

    private void writeFaces(AIFace.Buffer faces) throws IOException {
        out.writeInt(faces.remaining());
        out.writeInt(faces.stream().mapToInt(AIFace::mNumIndices).sum());
        for (AIFace face : faces) {
            out.writeInt(face.mNumIndices());
            for (int corner = 0; corner < face.mNumIndices(); corner++) {
                out.writeInt(face.mIndices().get(corner));
            }
        }
    }

    private void writeMaterial(AIMaterial material) throws IOException {
        AIColor4D color = AIColor4D.create().set(1, 1, 1, 1);
        Assimp.aiGetMaterialColor(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, Assimp.aiTextureType_NONE, 0, color);
        writeAll(color.r(), color.g(), color.b());
        AIString path = AIString.create();
        AIString name = AIString.create();
        Assimp.aiGetMaterialString(material, Assimp.AI_MATKEY_NAME, Assimp.aiTextureType_NONE, 0, name);
        out.writeUTF(name.dataString().equals(Assimp.AI_DEFAULT_MATERIAL_NAME) ? "" : name.dataString());
        int[] wraps = new int[3];
        Assimp.aiGetMaterialTexture(
                material, Assimp.aiTextureType_DIFFUSE, 0, path, null, null, null, null, wraps, null);
        out.writeInt(wraps[0]);
        out.writeInt(wraps[1]);
        out.writeUTF(path.dataString());
        AITexture embedded = path.length() == 0 ? null : Assimp.aiGetEmbeddedTexture(scene, path.dataString());
        byte[] picture = new byte[embedded == null || embedded.mHeight() != 0 ? 0 : embedded.mWidth()];
        if (embedded != null && picture.length > 0) {
            embedded.pcDataCompressed().get(picture);
        }
        out.writeInt(picture.length);
        out.write(picture);
    }

    private void writeNode(AINode node) throws IOException {
        out.writeUTF(node.mName().dataString());
        AIMatrix4x4 m = node.mTransformation();
        writeAll(m.a1(), m.b1(), m.c1(), m.a2(), m.b2(), m.c2(), m.a3(), m.b3(), m.c3(), m.a4(), m.b4(), m.c4());
        out.writeInt(node.mNumMeshes());
        for (int i = 0; i < node.mNumMeshes(); i++) {
            out.writeInt(Objects.requireNonNull(node.mMeshes()).get(i));
        }
        out.writeInt(node.mNumChildren());
        for (int i = 0; i < node.mNumChildren(); i++) {
            writeNode(AINode.create(at(node.mChildren(), i)));
        }
    }

    private void writeAll(float... values) throws IOException {
        for (float value : values) {
            out.writeFloat(value);
        }
    }

    private static long at(@Nullable PointerBuffer pointers, int index) {
        return Objects.requireNonNull(pointers).get(index);
    }
}
