package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Decodes buffer views with meshoptimizer. Its decoders are made for untrusted data and so need no child process, but
 * they assert on their arguments, which are therefore checked here.
 */
final class Meshopt {
    static final String EXTENSION = "KHR_meshopt_compression";
    static final String EARLIER_EXTENSION = "EXT_meshopt_compression";

    /** No stream shrinks by more, so a larger claim is refused before memory is taken for it. */
    private static final long GREATEST_RATIO = 2048;

    private Meshopt() {}

    /** The extension's object in {@code view}, or a missing node. */
    static JsonNode of(JsonNode view) {
        JsonNode extensions = view.path("extensions");
        return extensions.path(extensions.has(EXTENSION) ? EXTENSION : EARLIER_EXTENSION);
    }

    static ByteBuffer decode(JsonNode extension, ByteBuffer compressed) {
        int count = extension.path("count").asInt(-1);
        int stride = extension.path("byteStride").asInt(-1);
        String mode = extension.path("mode").asText();
        String filter = extension.path("filter").asText("NONE");
        requireFitting(mode, filter, count, stride);
        long length = (long) count * stride;
        if (length > Math.min(Integer.MAX_VALUE - 8, GREATEST_RATIO * compressed.limit())) {
            throw new UserError(
                    "it claims " + Decimals.count(count) + " elements, more than its meshopt data can hold");
        }
        try {
            ByteBuffer in = ByteBuffer.allocateDirect(compressed.limit())
                    .put(compressed)
                    .flip();
            ByteBuffer out = ByteBuffer.allocateDirect((int) length).order(ByteOrder.LITTLE_ENDIAN);
            if (inflate(mode, count, stride, in, out) != 0) {
                throw new UserError("its meshopt data is damaged");
            }
            switch (filter) {
                case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(out, count, stride);
                case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(out, count, stride);
                case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(out, count, stride);
                case "COLOR" -> MeshOptimizer.meshopt_decodeFilterColor(out, count, stride);
                default -> {}
            }
            return out;
        } catch (LinkageError e) {
            throw new UserError("meshoptimizer, which decodes it, does not run on this system");
        }
    }

    private static int inflate(String mode, int count, int stride, ByteBuffer in, ByteBuffer out) {
        try {
            return switch (mode) {
                case "ATTRIBUTES" -> MeshOptimizer.meshopt_decodeVertexBuffer(out, count, stride, in);
                case "TRIANGLES" -> MeshOptimizer.meshopt_decodeIndexBuffer(out, count, stride, in);
                default -> MeshOptimizer.meshopt_decodeIndexSequence(out, count, stride, in);
            };
        } finally {
            // Native code holds only its address.
            Reference.reachabilityFence(in);
        }
    }

    private static void requireFitting(String mode, String filter, int count, int stride) {
        boolean indices = (stride == 2 || stride == 4) && filter.equals("NONE");
        boolean fitsMode =
                switch (mode) {
                    case "ATTRIBUTES" -> stride > 0 && stride <= 256 && stride % 4 == 0;
                    case "TRIANGLES" -> indices && count % 3 == 0;
                    case "INDICES" -> indices;
                    default -> throw new UserError("unknown meshopt mode " + Messages.quote(mode));
                };
        boolean fitsFilter =
                switch (filter) {
                    case "NONE", "EXPONENTIAL" -> true;
                    case "OCTAHEDRAL", "COLOR" -> stride == 4 || stride == 8;
                    case "QUATERNION" -> stride == 8;
                    default -> throw new UserError("unknown meshopt filter " + Messages.quote(filter));
                };
        if (count < 1 || !fitsMode || !fitsFilter) {
            throw new UserError("the count " + count + " and byteStride " + stride + " do not fit the meshopt mode "
                    + mode + " with the filter " + filter);
        }
    }
}
