package dev.skewer.formats.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.Image;
import dev.skewer.formats.mesh.ExportedPictures;
import dev.skewer.formats.mesh.Surfaces;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The materials of a GLB being written, with their textures, samplers and images. Each is stored once. */
final class GlbMaterials {
    private final GlbData data;
    private final Warnings warnings;
    private final ExportedPictures pictures;
    private final Map<Material, Integer> materials = new HashMap<>();
    private final Map<ExportedPictures.Picture, Integer> images = new HashMap<>();
    private final Map<Map<String, Integer>, Integer> textures = new HashMap<>();
    private final Map<Sampler, Integer> samplers = new HashMap<>();

    GlbMaterials(GlbData data, Warnings warnings) {
        this.data = data;
        this.warnings = warnings;
        this.pictures = new ExportedPictures(warnings);
    }

    int indexOf(Material material) {
        return materials.computeIfAbsent(material, this::material);
    }

    private int material(Material material) {
        Surfaces.warnOfUnread(material, warnings);
        Alpha alpha = material.alpha();
        Material.Finish finish = material.finish();
        double[] linear = material.color().toLinear();
        ObjectNode written = GltfFile.JSON
                .createObjectNode()
                .put("name", Surfaces.nameOf(material))
                .put("doubleSided", true);
        ObjectNode shading = written.putObject("pbrMetallicRoughness")
                .put("metallicFactor", finish.metallic())
                .put("roughnessFactor", finish.roughness());
        shading.putArray("baseColorFactor")
                .add((float) linear[0])
                .add((float) linear[1])
                .add((float) linear[2])
                .add(alpha.factor());
        if (material.isMapped()) {
            shading.putObject("baseColorTexture").put("index", texture(material));
        }
        if (alpha.mode() != Alpha.Mode.OPAQUE) {
            written.put("alphaMode", alpha.mode().name());
        }
        if (alpha.mode() == Alpha.Mode.MASK) {
            written.put("alphaCutoff", alpha.cutoff());
        }
        if (finish.emissive().packed() != 0) {
            ArrayNode glow = written.putArray("emissiveFactor");
            Arrays.stream(finish.emissive().toLinear()).forEach(share -> glow.add((float) share));
        }
        return data.add("materials", written);
    }

    private int texture(Material material) {
        Map<String, Integer> texture = new LinkedHashMap<>();
        texture.put("source", images.computeIfAbsent(pictures.of(material), this::image));
        if (!material.sampler().equals(Sampler.REPEAT)) {
            texture.put("sampler", samplers.computeIfAbsent(material.sampler(), this::sampler));
        }
        return textures.computeIfAbsent(texture, unused -> data.add("textures", texture));
    }

    private int sampler(Sampler sampler) {
        ObjectNode written = GltfFile.JSON
                .createObjectNode()
                .put("wrapS", GltfMaterials.WRAP_CODES.get(sampler.across()))
                .put("wrapT", GltfMaterials.WRAP_CODES.get(sampler.down()));
        if (sampler.magFilter() != 0) {
            written.put("magFilter", sampler.magFilter());
        }
        if (sampler.minFilter() != 0) {
            written.put("minFilter", sampler.minFilter());
        }
        return data.add("samplers", written);
    }

    private int image(ExportedPictures.Picture picture) {
        Image image = new Image();
        image.setName(picture.name());
        image.setMimeType(picture.isPng() ? "image/png" : "image/jpeg");
        image.setBufferView(data.view(picture.bytes(), null));
        return data.add("images", image);
    }
}
