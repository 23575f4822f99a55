package dev.skewer.formats.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.mesh.Companions;
import dev.skewer.formats.scene.SceneReader;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.UnicodeText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A glTF file's JSON and the bytes it points to. An entry is checked against the schema only when it is needed, so a
 * fault in an animation does not stop the geometry from loading.
 */
final class GltfFile {
    static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final Source source;
    private final Companions companions;
    private final JsonNode root;
    private final @Nullable ByteBuffer embedded;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Map<Integer, ByteBuffer> decodedViews = new HashMap<>();

    private GltfFile(Source source, Companions companions, Reader json, @Nullable ByteBuffer embedded)
            throws IOException {
        this.source = source;
        this.companions = companions;
        this.embedded = embedded;
        try (json) {
            root = JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UserError(
                    "not a readable glTF file",
                    String.valueOf(SceneReader.explain(e).getMessage()));
        }
    }

    /** The content decides between glTF and GLB, since files are often misnamed. */
    static GltfFile open(Source source, Companions companions) throws IOException {
        if (!Glb.begins(source.start(4))) {
            return new GltfFile(source, companions, UnicodeText.open(source.bytes()), null);
        }
        Glb glb = Glb.read(source);
        Reader json = UnicodeText.open(new ByteArrayInputStream(glb.json()));
        return new GltfFile(source, companions, json, glb.binary());
    }

    Source source() {
        return source;
    }

    Companions companions() {
        return companions;
    }

    JsonNode root() {
        return root;
    }

    /** The entry of a top-level list that {@code index} refers to. */
    JsonNode entry(String list, JsonNode index) {
        return entry(list, index(list, index));
    }

    int index(String list, JsonNode index) {
        if (!index.isNumber() || !index.canConvertToExactIntegral() || !index.canConvertToInt()) {
            throw new UserError("expected an index into \"" + list + "\", but found "
                    + (index.isMissingNode() ? "none" : Messages.quote(index.toString())));
        }
        return index.intValue();
    }

    JsonNode entry(String list, @Nullable Integer index) {
        JsonNode entry = root.path(list).path(required(index, "an index into \"" + list + "\""));
        if (!entry.isObject()) {
            throw new UserError("the index " + index + " is out of range: \"" + list + "\" has "
                    + root.path(list).size() + " entries");
        }
        return entry;
    }

    <T> T entry(String list, @Nullable Integer index, Class<T> type) {
        ObjectNode used = JSON.createObjectNode().setAll((ObjectNode) entry(list, index));
        // Exporters often get these wrong, and nothing here depends on them. Early ones write 0 for "no stride".
        used.remove(List.of("min", "max", "target", "mimeType", "extensions", "extras"));
        if (used.path("byteStride").asInt(-1) == 0) {
            used.remove("byteStride");
        }
        return bind(used, type, list + "[" + index + "]");
    }

    private static <T> T bind(JsonNode json, Class<T> type, String place) {
        try {
            return required(JSON.treeToValue(json, type), "its content");
        } catch (JsonProcessingException e) {
            String field = e instanceof JsonMappingException fault
                    ? fault.getPath().stream()
                            .map(step -> step.getFieldName() == null
                                    ? "[" + step.getIndex() + "]"
                                    : "." + step.getFieldName())
                            .collect(Collectors.joining())
                    : "";
            boolean fromSchema = e.getCause() instanceof RuntimeException;
            throw new UserError(
                    place + field, fromSchema ? e.getOriginalMessage() : "this is not a value that glTF allows here");
        }
    }

    static <T> T required(@Nullable T value, String what) {
        if (value == null) {
            throw new UserError(what + " is missing");
        }
        return value;
    }

    /** The bytes of a buffer view. */
    ByteBuffer view(@Nullable Integer index) {
        BufferView view = entry("bufferViews", index, BufferView.class);
        JsonNode compressed = Meshopt.of(entry("bufferViews", index));
        try {
            return compressed.isObject()
                    ? decodedViews.computeIfAbsent(
                            required(index, "its index"),
                            unused -> Meshopt.decode(compressed, bytesOf(compressedView(compressed))))
                    : bytesOf(view);
        } catch (IllegalArgumentException e) {
            throw UserError.at("bufferViews[" + index + "]", e);
        }
    }

    private static BufferView compressedView(JsonNode extension) {
        return bind(
                JSON.createObjectNode()
                        .<ObjectNode>setAll((ObjectNode) extension)
                        .retain("buffer", "byteOffset", "byteLength"),
                BufferView.class,
                "meshopt data");
    }

    private ByteBuffer bytesOf(BufferView view) {
        ByteBuffer buffer = buffers.computeIfAbsent(required(view.getBuffer(), "buffer"), this::load);
        int offset = Objects.requireNonNullElse(view.getByteOffset(), 0);
        long end = (long) offset + required(view.getByteLength(), "byteLength");
        if (end > buffer.limit()) {
            throw new UserError("it ends at byte " + Decimals.count(end) + ", but its buffer has "
                    + Decimals.count(buffer.limit()) + "; the data may be cut short");
        }
        return buffer.slice(offset, view.getByteLength()).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer load(int index) {
        String uri = entry("buffers", index, Buffer.class).getUri();
        String place = "buffers[" + index + "]";
        if (uri == null) {
            if (embedded == null || index != 0) {
                throw new UserError(place, "it has no uri, and is not the binary chunk of a GLB");
            }
            return embedded;
        }
        try {
            if (isInline(uri)) {
                return ByteBuffer.wrap(inline(uri));
            }
            Path file = companions
                    .find(fileName(uri))
                    .orElseThrow(
                            () -> new UserError("the file " + Messages.quote(uri) + " " + companions.whyMissing(uri)));
            return ByteBuffer.wrap(Files.readAllBytes(
                    Source.of(file, Progress.NONE, source.warnings()).file()));
        } catch (IOException e) {
            throw new UserError(place, Messages.quote(uri) + ": " + LocalPaths.causeOf(e));
        } catch (UserError e) {
            throw new UserError(place, Messages.quote(uri) + ": " + e.getMessage());
        } catch (IllegalArgumentException e) {
            throw UserError.at(place, e);
        }
    }

    static boolean isInline(String uri) {
        return uri.regionMatches(true, 0, "data:", 0, 5);
    }

    static byte[] inline(String uri) {
        try {
            return Base64.getDecoder()
                    .decode(uri.substring(uri.indexOf(',') + 1).strip());
        } catch (IllegalArgumentException e) {
            throw new UserError("its data is not valid Base64");
        }
    }

    /** Names should be percent-encoded, but some exporters write them as they are. */
    String fileName(String uri) {
        try {
            String decoded = URLDecoder.decode(uri.replace("+", "%2B"), UTF_8);
            return companions.find(decoded).isEmpty() && companions.find(uri).isPresent() ? uri : decoded;
        } catch (IllegalArgumentException e) {
            return uri;
        }
    }
}
