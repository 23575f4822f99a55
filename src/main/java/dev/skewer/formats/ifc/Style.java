package dev.skewer.formats.ifc;

import dev.skewer.model.Role;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A surface style, or what a material has in place of one. */
record Style(String name, @Nullable Rgb color, double transparency, boolean saysGlass) {
    static final Style NONE = new Style("", null, 0, false);

    private static final Pattern GLASS = Pattern.compile(
            "glas|glaz|verre|vitr|vidr|vetro|cristal|szkł|sklo|lasi\\b|стекл|ガラス|玻璃|유리",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    private static final Rgb PANE = new Rgb(0x9fd0e8);

    /** Below this a solid would be hit where nothing is seen. */
    private static final double MIN_OPACITY = 0.3;

    static Style of(String name, @Nullable Rgb color, double transparency) {
        return new Style(name, color, transparency, GLASS.matcher(name).find());
    }

    Style named(String newName) {
        return new Style(
                newName,
                color,
                transparency,
                saysGlass || GLASS.matcher(newName).find());
    }

    boolean isClear() {
        return transparency >= 0.2;
    }

    /** Glass is see-through by its role. */
    Material material(Role role) {
        Rgb shown = color != null ? color : role.isGlazed() ? PANE : Rgb.NEUTRAL;
        Alpha alpha =
                role.isGlazed() ? Alpha.OPAQUE : Alpha.blend(Math.max(MIN_OPACITY, 1 - transparency), null, false);
        return new Material(name, shown, null, Sampler.REPEAT, alpha, Material.Finish.MATT);
    }
}
