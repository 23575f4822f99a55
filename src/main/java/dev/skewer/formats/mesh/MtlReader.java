package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.text.LineWords;
import dev.skewer.formats.text.Source;
import dev.skewer.model.image.Pixels;
import dev.skewer.model.image.Sampler;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.material.Texture;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The materials of an OBJ file. A fault here is only a warning, since the geometry can still be read. */
final class MtlReader {
    private static final Map<String, String> UNREAD = Map.of(
            "map_bump",
            "bump map",
            "bump",
            "bump map",
            "norm",
            "normal map",
            "disp",
            "displacement map",
            "map_ks",
            "specular map",
            "map_ns",
            "gloss map",
            "map_ke",
            "emissive map",
            "map_pr",
            "roughness map",
            "map_pm",
            "metalness map");

    private final Source model;
    private final Companions companions;
    private final Map<String, Statements> defined = new HashMap<>();
    private final Map<String, MtlMaterial> looks = new HashMap<>();
    private boolean libraryFailed;

    /** A material, and the statement that places its maps. */
    record MtlMaterial(Material material, MtlMap placement) {}

    /** What the library says of one material, in any order. */
    private static final class Statements {
        Rgb color = Rgb.NEUTRAL;
        Rgb emissive = Material.Finish.MATT.emissive();
        double metallic;
        double roughness = 1;
        double dissolve = Double.NaN;
        double transparency;
        MtlMap colorMap = MtlMap.NONE;
        MtlMap alphaMap = MtlMap.NONE;

        @Nullable
        Texture texture;

        @Nullable
        Texture cover;

        final Set<String> unread = new LinkedHashSet<>();
    }

    MtlReader(Source model, Companions companions) {
        this.model = model;
        this.companions = companions;
    }

    MtlMaterial look(String name) {
        return looks.computeIfAbsent(name, unused -> {
            Statements given = defined.get(name);
            if (given == null && !name.isEmpty() && !libraryFailed) {
                model.warnings().add("the material " + Messages.quote(name) + " is not defined");
            }
            return look(name, given == null ? new Statements() : given);
        });
    }

    /** A texture takes the place of the colour, as in the programs that write these files. */
    private MtlMaterial look(String name, Statements given) {
        MtlMap placement = given.texture == null ? given.alphaMap : given.colorMap;
        if (given.cover != null && !given.cover.equals(given.texture) && !given.alphaMap.isPlacedLike(placement)) {
            model.warnings()
                    .add("the material " + Messages.quote(name) + " places map_d unlike map_Kd; both follow map_Kd");
        }
        return new MtlMaterial(
                new Material(
                        name,
                        given.texture == null ? given.color : Rgb.WHITE,
                        given.texture,
                        placement.clamp() ? Sampler.CLAMP : Sampler.REPEAT,
                        Alpha.blend(opacity(name, given), given.cover, isGrey(given)),
                        new Material.Finish(
                                given.metallic, given.roughness, given.emissive, List.copyOf(given.unread))),
                placement);
    }

    private double opacity(String name, Statements given) {
        if (given.dissolve <= 0) {
            model.warnings().add("the material " + Messages.quote(name) + " has d 0, so it is neither seen nor hit");
        } else if (Double.isNaN(given.dissolve) && given.transparency >= 1) {
            model.warnings()
                    .add("the material " + Messages.quote(name)
                            + " has Tr 1, which is taken as opaque, as some programs mean it");
            return 1;
        }
        return Double.isNaN(given.dissolve) ? 1 - given.transparency : given.dissolve;
    }

    /** A map_d is either a picture with an alpha channel, often the colour's own, or a grey one. */
    private static boolean isGrey(Statements given) {
        if (!given.alphaMap.channel().isEmpty()) {
            return !given.alphaMap.channel().equals("m");
        }
        return given.cover != null
                && !given.cover.equals(given.texture)
                && given.cover.decode(1024).filter(Pixels::isOpaque).isPresent();
    }

    /** Takes the rest of an {@code mtllib} line: one name that may hold spaces, or several names. */
    void load(String names) {
        List<String> files = companions.find(names).isPresent()
                ? List.of(names)
                : List.of(names.split("(?i)(?<=\\.mtl\"?)\\s+", -1));
        for (String written : files) {
            String name = written.replace("\\ ", " ").replace("\"", "");
            Optional<Path> file = companions.find(name);
            try {
                if (file.isEmpty()) {
                    fail(name, companions.whyMissing(name));
                } else {
                    read(file.get());
                }
            } catch (IOException | UserError e) {
                fail(name, "cannot be read");
            }
        }
    }

    private void fail(String name, String reason) {
        libraryFailed = true;
        model.warnings()
                .add("the material library " + Messages.quote(name) + " " + reason + "; its colours are left out");
    }

    private void read(Path file) throws IOException {
        try (BufferedReader text =
                Source.of(file, Progress.NONE, model.warnings()).text()) {
            String name = "";
            int number = 1;
            for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
                LineWords words = new LineWords(line);
                String keyword = words.next().toLowerCase(Locale.ROOT);
                if (keyword.equals("newmtl")) {
                    name = words.rest();
                }
                try {
                    take(defined.computeIfAbsent(name, unused -> new Statements()), keyword, words, file);
                } catch (IllegalArgumentException e) {
                    model.warnings().add(file.getFileName() + ": line " + number + " is skipped: " + e.getMessage());
                }
            }
        }
    }

    private void take(Statements given, String keyword, LineWords words, Path file) {
        switch (keyword) {
            case "kd" -> given.color = color(words);
            case "ke" -> given.emissive = color(words);
            case "pm" -> given.metallic = words.number();
            case "pr" -> given.roughness = words.number();
            case "d" -> given.dissolve = new LineWords(words.rest().replace("-halo", "")).number();
            case "tr" -> given.transparency = words.number();
            case "map_kd" -> {
                given.colorMap = MtlMap.parse(words.rest());
                given.texture = companions.texture(given.colorMap.file(), file).orElse(null);
            }
            case "map_d" -> {
                given.alphaMap = MtlMap.parse(words.rest());
                given.cover = companions.texture(given.alphaMap.file(), file).orElse(null);
            }
            default -> {
                if (UNREAD.containsKey(keyword)) {
                    given.unread.add(UNREAD.get(keyword));
                    // Found, though not read, so that no export replaces it.
                    companions.find(MtlMap.parse(words.rest()).file(), file);
                }
            }
        }
    }

    private static Rgb color(LineWords words) {
        double red = words.number();
        boolean grey = !words.hasNext();
        return Rgb.fromShares(red, grey ? red : words.number(), grey ? red : words.number());
    }
}
