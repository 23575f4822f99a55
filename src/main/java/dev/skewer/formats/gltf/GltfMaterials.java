package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import de.javagl.jgltf.impl.v2.Image;
import dev.skewer.base.UserError;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** The colours, textures and alpha of a glTF file's materials. A fault here is only a warning: the geometry is still read. */
final class GltfMaterials {
    static final String WEBP = "EXT_texture_webp";
    static final Map<Sampler.Wrap, Integer> WRAP_CODES =
            Map.of(Sampler.Wrap.REPEAT, 10_497, Sampler.Wrap.CLAMP, 33_071, Sampler.Wrap.MIRROR, 33_648);

    private static final String GLOSSY = "KHR_materials_pbrSpecularGlossiness";
    private static final Set<Integer> MAG_FILTERS = Set.of(9728, 9729);
    private static final Set<Integer> MIN_FILTERS = Set.of(9728, 9729, 9984, 9985, 9986, 9987);

    private final GltfFile file;
    private final Map<Integer, MappedMaterial> looks = new HashMap<>();
    private final Map<Integer, Optional<Texture>> images = new HashMap<>();

    /** A material, the attribute that holds its texture's coordinates, and how those are moved. */
    record MappedMaterial(Material material, String uvAttribute, Matrix3x2d uvTransform) {
        static MappedMaterial plain(Material material) {
            return new MappedMaterial(material, "TEXCOORD_0", new Matrix3x2d());
        }
    }

    GltfMaterials(GltfFile file) {
        this.file = file;
    }

    MappedMaterial of(@Nullable Integer material, boolean vertexColors) {
        return material == null
                ? MappedMaterial.plain(vertexColors ? Material.WHITE : Material.NEUTRAL)
                : looks.computeIfAbsent(material, this::read);
    }

    private MappedMaterial read(int index) {
        JsonNode material = file.entry("materials", index);
        JsonNode glossy = material.path("extensions").path(GLOSSY);
        JsonNode shading = glossy.isObject() ? glossy : material.path("pbrMetallicRoughness");
        JsonNode factor = shading.path(glossy.isObject() ? "diffuseFactor" : "baseColorFactor");
        JsonNode map = shading.path(glossy.isObject() ? "diffuseTexture" : "baseColorTexture");
        Rgb color = Rgb.fromLinear(
                factor.path(0).asDouble(1),
                factor.path(1).asDouble(1),
                factor.path(2).asDouble(1));
        JsonNode moved = map.path("extensions").path("KHR_texture_transform");
        Matrix3x2d transform = new Matrix3x2d()
                .translate(
                        moved.path("offset").path(0).asDouble(),
                        moved.path("offset").path(1).asDouble())
                .rotate(-moved.path("rotation").asDouble())
                .scale(
                        moved.path("scale").path(0).asDouble(1),
                        moved.path("scale").path(1).asDouble(1));
        int set = moved.path("texCoord").asInt(map.path("texCoord").asInt());
        Texture texture = map.isObject() ? texture(map, index) : null;
        double opacity = factor.path(3).asDouble(1);
        Texture cover = texture == null || texture.isJpeg() ? null : texture;
        Alpha alpha =
                switch (material.path("alphaMode").asText()) {
                    case "MASK" ->
                        Alpha.mask(opacity, material.path("alphaCutoff").asDouble(0.5), cover);
                    case "BLEND" -> Alpha.blend(opacity, cover, false);
                    default -> Alpha.OPAQUE;
                };
        return new MappedMaterial(
                new Material(material.path("name").asText(), color, texture, sampler(map), alpha, finish(material)),
                "TEXCOORD_" + set,
                transform);
    }

    private Sampler sampler(JsonNode map) {
        JsonNode texture = file.root().path("textures").path(map.path("index").asInt(-1));
        JsonNode sampler =
                file.root().path("samplers").path(texture.path("sampler").asInt(-1));
        int mag = sampler.path("magFilter").asInt();
        int min = sampler.path("minFilter").asInt();
        return new Sampler(
                wrap(sampler.path("wrapS")),
                wrap(sampler.path("wrapT")),
                MAG_FILTERS.contains(mag) ? mag : 0,
                MIN_FILTERS.contains(min) ? min : 0);
    }

    private static Sampler.Wrap wrap(JsonNode code) {
        return WRAP_CODES.entrySet().stream()
                .filter(entry -> entry.getValue() == code.asInt())
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(Sampler.Wrap.REPEAT);
    }

    /** A factor means little without the map that it multiplies, so it goes when that does. */
    private static Material.Finish finish(JsonNode material) {
        JsonNode shading = material.path("pbrMetallicRoughness");
        List<String> unread = new ArrayList<>();
        for (String map : List.of("normal", "occlusion", "emissive")) {
            if (material.has(map + "Texture")) {
                unread.add(map + " map");
            }
        }
        boolean mapped = shading.has("metallicRoughnessTexture");
        if (mapped) {
            unread.add("metallic-roughness map");
        }
        material.path("extensions").fieldNames().forEachRemaining(unread::add);
        boolean matt = mapped || unread.contains(GLOSSY);
        JsonNode glow = material.has("emissiveTexture") ? MissingNode.getInstance() : material.path("emissiveFactor");
        return new Material.Finish(
                matt ? 0 : shading.path("metallicFactor").asDouble(1),
                matt ? 1 : shading.path("roughnessFactor").asDouble(1),
                Rgb.fromLinear(
                        glow.path(0).asDouble(),
                        glow.path(1).asDouble(),
                        glow.path(2).asDouble()),
                List.copyOf(unread));
    }

    private @Nullable Texture texture(JsonNode map, int material) {
        try {
            JsonNode texture = file.entry("textures", map.path("index"));
            JsonNode webp = texture.path("extensions").path(WEBP).path("source");
            JsonNode image = webp.isInt() ? webp : texture.path("source");
            if (!image.isInt()) {
                throw new UserError("it has no PNG, JPEG or WebP picture");
            }
            return images.computeIfAbsent(image.intValue(), this::image).orElse(null);
        } catch (IllegalArgumentException e) {
            file.source().warnings().add("the texture of materials[" + material + "] is left out: " + e.getMessage());
            return null;
        }
    }

    private Optional<Texture> image(int index) {
        Image image = file.entry("images", index, Image.class);
        String name = Objects.requireNonNullElse(image.getName(), "image " + index);
        String uri = image.getUri();
        if (uri == null) {
            ByteBuffer view = file.view(image.getBufferView());
            byte[] bytes = new byte[view.limit()];
            view.get(0, bytes);
            return file.companions().texture(name, bytes);
        }
        return GltfFile.isInline(uri)
                ? file.companions().texture(name, GltfFile.inline(uri))
                : file.companions().texture(file.fileName(uri), file.source().file());
    }
}
