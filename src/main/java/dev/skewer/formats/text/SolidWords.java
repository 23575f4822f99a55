package dev.skewer.formats.text;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.SolidKind;
import dev.skewer.model.material.Rgb;
import java.util.List;
import java.util.stream.Stream;

/** Shapes and colours as scene files and box lists spell them. */
public final class SolidWords {
    private SolidWords() {}

    public static Form.Primitive of(String word, Vec3 size) {
        SolidKind kind = SolidKind.named(word).orElseThrow(() -> unknownShape(word));
        if (size.x() < 0 || size.y() < 0 || size.z() < 0) {
            throw new UserError("a size is never negative, but is " + Decimals.exact(size, " × "));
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
            throw new UserError("a color is written #rrggbb, not " + Messages.quote(text));
        }
    }

    public static IllegalArgumentException unknownShape(String word) {
        List<String> words = Stream.of(FormKind.values())
                .flatMap(kind -> kind.words().stream())
                .toList();
        return new UserError("unknown shape " + Messages.quote(word) + "; the shapes are " + Messages.listed(words));
    }
}
