package dev.skewer.ui.viewport.meshing;

import dev.skewer.model.image.TextureBudget;
import dev.skewer.model.material.Rgb;
import dev.skewer.ui.viewport.paint.Fx;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.paint.PhongMaterial;

/** The textures in use. When together they would pass the {@link TextureBudget}, the largest are made smaller. */
final class TextureImages {
    private final TextureBudget budget;
    private final Set<Textured> inUse = Collections.newSetFromMap(new WeakHashMap<>());

    TextureImages(TextureBudget budget) {
        this.budget = budget;
    }

    /** Lives as long as a mesh wears it, and so keeps its image within the count. */
    private static final class Textured extends PhongMaterial {
        final TextureLayout layout;
        final Rgb color;
        Decoded decoded;

        Textured(TextureLayout layout, Rgb color, Decoded decoded) {
            super(Fx.color(color), decoded.image, null, null, null);
            this.layout = layout;
            this.color = color;
            this.decoded = decoded;
        }
    }

    private record Decoded(Image image, long pixelCount) {
        static Decoded of(TextureLayout layout, int side) {
            return new Decoded(layout.image(side), layout.pixelCount(side));
        }
    }

    /** Slow; not for the JavaFX thread. */
    synchronized PhongMaterial material(TextureLayout layout, Rgb color) {
        Map<TextureLayout, Decoded> images = new HashMap<>();
        for (Textured known : inUse) {
            if (known.color.equals(color) && known.layout.equals(layout)) {
                return known;
            }
            images.put(known.layout, known.decoded);
        }
        Decoded decoded = images.get(layout);
        if (decoded == null) {
            int side = budget.side(at -> layout.pixelCount(at)
                    + images.keySet().stream()
                            .mapToLong(other -> other.pixelCount(at))
                            .sum());
            images.forEach((other, old) -> {
                if (old.pixelCount > other.pixelCount(side)) {
                    replace(other, Decoded.of(other, side));
                }
            });
            decoded = Decoded.of(layout, side);
        }
        Textured fresh = new Textured(layout, color, decoded);
        inUse.add(fresh);
        return fresh;
    }

    private void replace(TextureLayout layout, Decoded smaller) {
        for (Textured material : inUse) {
            if (material.layout.equals(layout)) {
                material.decoded = smaller;
                Platform.runLater(() -> material.setDiffuseMap(smaller.image));
            }
        }
    }
}
