package dev.skewer.model.document;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.FieldType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A size of paper. */
public enum Paper {
    A4("A4", 297, 210),
    A3("A3", 420, 297),
    A2("A2", 594, 420),
    A1("A1", 841, 594),
    A0("A0", 1189, 841),
    LETTER("Letter", 279.4, 215.9),
    LEGAL("Legal", 355.6, 215.9),
    TABLOID("Tabloid", 431.8, 279.4),
    ANSI_C("ANSI C", 558.8, 431.8),
    ANSI_D("ANSI D", 863.6, 558.8),
    ANSI_E("ANSI E", 1117.6, 863.6),
    ARCH_A("Arch A", 304.8, 228.6),
    ARCH_B("Arch B", 457.2, 304.8),
    ARCH_C("Arch C", 609.6, 457.2),
    ARCH_D("Arch D", 914.4, 609.6),
    ARCH_E("Arch E", 1219.2, 914.4);

    public static final FieldType<Paper> TYPE = new FieldType.Plain<>("paper");

    private static final Map<String, Paper> OTHER_NAMES = Map.of("ansia", LETTER, "ansib", TABLOID, "ledger", TABLOID);

    private final String title;
    private final double longSide;
    private final double shortSide;

    /** Which way up the paper is. */
    public enum Orientation {
        /** Landscape, unless only portrait holds the drawing. */
        AUTO,
        LANDSCAPE,
        PORTRAIT;

        public static final FieldType<Orientation> TYPE =
                new FieldType.Choice<>(List.of(values()), Orientation::word, Orientation::word);

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    Paper(String title, double longSide, double shortSide) {
        this.title = title;
        this.longSide = longSide;
        this.shortSide = shortSide;
    }

    /** Letter case, spaces and hyphens do not matter. */
    public static Paper named(String name) {
        return Stream.of(values())
                .filter(paper -> key(paper.title).equals(key(name)))
                .findFirst()
                .or(() -> Optional.ofNullable(OTHER_NAMES.get(key(name))))
                .orElseThrow(() -> new UserError("no such paper; choose one of "
                        + Stream.of(values()).map(Paper::title).collect(Collectors.joining(", "))));
    }

    private static String key(String name) {
        return name.replaceAll("[\\s_-]", "").toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /** In millimetres. */
    public double longSide() {
        return longSide;
    }

    public double shortSide() {
        return shortSide;
    }

    public boolean isIso() {
        return compareTo(A0) <= 0;
    }
}
