package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.UniqueNames;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The material library of an OBJ being written, and the pictures that it names. */
public final class MtlWriter {
    private final Warnings warnings;
    private final ExportedPictures pictures;
    private final UniqueNames names = new UniqueNames();
    private final Map<Material, String> materials = new LinkedHashMap<>();
    private final Map<ExportedPictures.Picture, String> files = new LinkedHashMap<>();

    public MtlWriter(Warnings warnings) {
        this.warnings = warnings;
        this.pictures = new ExportedPictures(warnings);
    }

    /** Without the spaces that separate names in an OBJ, or anything else that has a meaning there. */
    public static String oneWord(String name) {
        return name.replaceAll("[\\s\\p{Z}\\p{Cc}\\\\\"#]", "_");
    }

    String nameOf(Material material) {
        return materials.computeIfAbsent(
                material,
                unused -> names.like(
                        !material.name().isEmpty()
                                ? oneWord(material.name())
                                : material.texture() == null
                                        ? "color_" + material.color().hex().substring(1)
                                        : "textured_" + materials.size()));
    }

    /** The library's text. {@code fileName} gives a picture its name, from one such as {@code texture1.png}. */
    public String text(UnaryOperator<String> fileName) {
        StringBuilder text = new StringBuilder();
        materials.forEach((material, name) -> {
            Surfaces.warnOfUnread(material, warnings);
            text.append("newmtl ")
                    .append(name)
                    .append("\nKd ")
                    .append(shares(material.color()))
                    .append('\n');
            Material.Finish finish = material.finish();
            text.append(finish.emissive().packed() == 0 ? "" : "Ke " + shares(finish.emissive()) + "\n");
            text.append(finish.metallic() == 0 ? "" : "Pm " + Decimals.exact(finish.metallic()) + "\n");
            text.append(finish.roughness() == 1 ? "" : "Pr " + Decimals.exact(finish.roughness()) + "\n");
            Alpha alpha = material.alpha();
            boolean cut = alpha.mode() == Alpha.Mode.MASK;
            double dissolve = !cut ? alpha.factor() : alpha.unmapped() / 255.0;
            text.append(dissolve == 1 ? "" : "d " + Decimals.exact(dissolve) + "\n");
            if (material.isMapped()) {
                ExportedPictures.Picture picture =
                        cut && alpha.map() != null ? pictures.cut(material) : pictures.of(material);
                String next = "texture" + (files.size() + 1) + (picture.isPng() ? ".png" : ".jpg");
                String map = options(material) + files.computeIfAbsent(picture, unused -> fileName.apply(next)) + "\n";
                text.append(material.texture() == null ? "" : "map_Kd " + map);
                text.append(
                        alpha.map() == null ? "" : "map_d " + (material.texture() == null ? "-imfchan m " : "") + map);
            }
        });
        return text.toString();
    }

    /** The name and content of each picture that {@link #text} named. */
    public Map<String, byte[]> pictures() {
        Map<String, byte[]> named = new LinkedHashMap<>();
        files.forEach((picture, name) -> named.put(name, picture.bytes()));
        return named;
    }

    private String options(Material material) {
        Sampler sampler = material.sampler();
        if (sampler.across() != sampler.down() || sampler.across() == Sampler.Wrap.MIRROR) {
            warnings.add("the texture of the material " + Messages.quote(Surfaces.nameOf(material))
                    + " is written to repeat: OBJ cannot mirror one, or clamp it one way only");
            return "";
        }
        return sampler.across() == Sampler.Wrap.CLAMP ? "-clamp on " : "";
    }

    static String shares(Rgb color) {
        return share(color.red()) + " " + share(color.green()) + " " + share(color.blue());
    }

    private static String share(int component) {
        return Decimals.exact(Math.rint(component / 255.0 * 1e4) / 1e4);
    }
}
