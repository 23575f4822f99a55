package dev.skewer.io.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.Image;
import dev.skewer.io.model.Material;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.Texture;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** The base colours and textures of a glTF file's materials. A fault here is only a warning: the geometry is still read. */
final class GltfMaterials {
    private final GltfFile file;
    private final Map<Integer, Look> looks = new HashMap<>();
    private final Map<Integer, Optional<Texture>> images = new HashMap<>();

    /** A material, the attribute that holds its texture's coordinates, and how those are moved. */
    record Look(Material material, String uvAttribute, Matrix3x2d uvTransform) {
        static Look plain(Material material) {
            return new Look(material, "TEXCOORD_0", new Matrix3x2d());
        }
    }

    GltfMaterials(GltfFile file) {
        this.file = file;
    }

    Look of(@Nullable Integer material, boolean vertexColors) {
        return material == null
                ? Look.plain(vertexColors ? Material.WHITE : Material.NEUTRAL)
                : looks.computeIfAbsent(material, this::read);
    }

    private Look read(int index) {
        JsonNode material = file.entry("materials", index);
        JsonNode glossy = material.path("extensions").path("KHR_materials_pbrSpecularGlossiness");
        JsonNode shading = glossy.isObject() ? glossy : material.path("pbrMetallicRoughness");
        JsonNode factor = shading.path(glossy.isObject() ? "diffuseFactor" : "baseColorFactor");
        JsonNode map = shading.path(glossy.isObject() ? "diffuseTexture" : "baseColorTexture");
        Rgb color = Material.fromLinear(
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
        return new Look(new Material(color, map.isObject() ? texture(map, index) : null), "TEXCOORD_" + set, transform);
    }

    private @Nullable Texture texture(JsonNode map, int material) {
        try {
            JsonNode image = file.entry("textures", map.path("index")).path("source");
            if (!image.isInt()) {
                throw new IllegalArgumentException("it has no PNG or JPEG picture");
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
