package dev.skewer.io.model;

import dev.skewer.concurrent.Progress;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.LocalPaths;
import dev.skewer.io.text.Source;
import dev.skewer.io.text.Words;
import dev.skewer.scene.Rgb;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The materials of an OBJ file. A fault here is only a warning, since the geometry can still be read. */
final class MtlReader {
    /** An option before a texture's file name, such as {@code -s 2 2 1}. */
    private static final Pattern OPTION =
            Pattern.compile("-(?:(?:o|s|t|mm)(?:\\s+[-+.\\deE]+(?=\\s)){1,3}|[a-z]+\\s+\\S+)\\s+");

    private final Source model;
    private final Companions companions;
    private final Map<String, Material> materials = new HashMap<>();
    private boolean libraryFailed;

    MtlReader(Source model, Companions companions) {
        this.model = model;
        this.companions = companions;
    }

    Material material(String name) {
        return materials.computeIfAbsent(name, missing -> {
            if (!missing.isEmpty() && !libraryFailed) {
                model.warnings().add("the material " + BadInput.quote(missing) + " is not defined");
            }
            return Material.NEUTRAL;
        });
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
                    fail(name, LocalPaths.whyMissing(name));
                } else {
                    read(file.get());
                }
            } catch (IOException | BadInput e) {
                fail(name, "cannot be read");
            }
        }
    }

    private void fail(String name, String reason) {
        libraryFailed = true;
        model.warnings()
                .add("the material library " + BadInput.quote(name) + " " + reason + "; its colours are left out");
    }

    private void read(Path file) throws IOException {
        try (BufferedReader text =
                Source.of(file, Progress.NONE, model.warnings()).text()) {
            String name = "";
            int number = 1;
            for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
                Words words = new Words(line);
                String keyword = words.next().toLowerCase(Locale.ROOT);
                if (keyword.equals("newmtl")) {
                    name = words.rest();
                }
                try {
                    materials.put(name, changed(materials.getOrDefault(name, Material.NEUTRAL), keyword, words, file));
                } catch (IllegalArgumentException e) {
                    model.warnings().add(file.getFileName() + ": line " + number + " is skipped: " + e.getMessage());
                }
            }
        }
    }

    /** A texture takes the place of the colour, as in the programs that write these files. */
    private Material changed(Material material, String keyword, Words words, Path file) {
        if (keyword.equals("kd") && material.texture() == null) {
            double red = words.number();
            boolean grey = !words.hasNext();
            return new Material(
                    Material.fromShares(red, grey ? red : words.number(), grey ? red : words.number()), null);
        }
        if (keyword.equals("map_kd")) {
            return companions
                    .texture(withoutOptions(words.rest()), file)
                    .map(texture -> new Material(Rgb.WHITE, texture))
                    .orElse(material);
        }
        return material;
    }

    private static String withoutOptions(String statement) {
        String rest = statement;
        for (Matcher option = OPTION.matcher(rest); option.lookingAt(); option = OPTION.matcher(rest)) {
            rest = rest.substring(option.end());
        }
        return rest.replace("\\ ", " ").replace("\"", "");
    }
}
