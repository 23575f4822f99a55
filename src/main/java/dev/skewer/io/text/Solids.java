package dev.skewer.io.text;

import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Form;
import dev.skewer.scene.FormKind;
import dev.skewer.scene.SolidKind;
import dev.skewer.scene.material.Rgb;
import dev.skewer.units.Decimals;
import java.util.List;
import java.util.stream.Stream;

/** Shapes and colours as scene files and box lists spell them. */
public final class Solids {
    private Solids() {}

    public static Form.Primitive of(String word, Vec3 size) {
        SolidKind kind = SolidKind.named(word).orElseThrow(() -> unknownShape(word));
        if (size.x() < 0 || size.y() < 0 || size.z() < 0) {
            throw new IllegalArgumentException("a size is never negative, but is " + Decimals.exact(size, " × "));
        }
        return kind.sized(size);
    }

    /** Reads {@code #rrggbb}, and also {@code rrggbb} and {@code #rgb}. */
    public static Rgb color(String text) {
        String typed = text.strip();
        String full = typed.length() == 6 ? "#" + typed : typed;
        try {
            return Rgb.parse(full.length() == 4 ? full.replaceAll("([^#])", "$1$1") : full);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("a color is written #rrggbb, not " + BadInput.quote(text), e);
        }
    }

    public static IllegalArgumentException unknownShape(String word) {
        List<String> words = Stream.of(FormKind.values())
                .flatMap(kind -> kind.words().stream())
                .toList();
        return new IllegalArgumentException(
                "unknown shape " + BadInput.quote(word) + "; the shapes are " + BadInput.listed(words));
    }
}
