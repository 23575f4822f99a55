package dev.skewer.output.ifc;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A scene and its export, as text. */
record Exported(Scene scene, Path file, List<String> warnings) {
    /** Two storeys with curved, slanted and roofed walls, mirrored and sheared components, and all that is left out. */
    static Scene untidy() {
        return open(Path.of("src/test/resources/dev/skewer/output/ifc/untidy.skewer.json"));
    }

    static Scene open(Path file) {
        return SceneFiles.open(file, Progress.NONE).scene();
    }

    /** {@code fields} are those of a scene file, with ' for ". */
    static Scene scene(Path folder, String fields) throws IOException {
        String json = "{'format': 'skewer-scene', 'version': 3, " + fields + "}";
        return open(Files.writeString(folder.resolve("scene.json"), json.replace('\'', '"')));
    }

    static Exported of(Scene scene, String name, Path folder) throws IOException {
        Path file = Files.createTempFile(folder, "out", ".ifc");
        return new Exported(scene, file, IfcExport.write(scene, name, file, Progress.NONE));
    }

    String text() throws IOException {
        return Files.readString(file);
    }

    /** The attributes of each entity of a type. */
    List<String> all(String type) throws IOException {
        return Pattern.compile("(?m)^#\\d+=" + type.toUpperCase(Locale.ROOT) + "\\((.*)\\);$")
                .matcher(text())
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    List<String> globalIds(String type) throws IOException {
        return all(type).stream().map(attributes -> attributes.substring(1, 23)).toList();
    }
}
