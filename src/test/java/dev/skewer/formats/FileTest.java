package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** What the tests of files share: a folder, and short ways to write and open files in it. */
public abstract class FileTest {
    public static final String TRIANGLE_OBJ = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    @TempDir
    Path folder;

    Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] bytes) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    Loaded open(String name, String text) throws IOException {
        return open(write(name, text));
    }

    static Loaded open(Path file) {
        return SceneFiles.open(file, Progress.NONE);
    }

    /** The message with which the file is refused, which must begin with its name. */
    static String refusal(Path file) {
        UserError problem = catchThrowableOfType(UserError.class, () -> open(file));
        assertThat(problem).as("a refusal of %s", file.getFileName()).hasMessageStartingWith(file + ": ");
        return problem.getMessage().substring(file.toString().length() + 2);
    }

    String refusal(String name, String text) throws IOException {
        return refusal(write(name, text));
    }

    public static String sceneOf(String objects) {
        return "{\"format\": \"skewer-scene\", \"version\": 1, \"objects\": [" + objects + "]}";
    }

    static List<Placed> parts(Scene scene) {
        return scene.objects().all().stream()
                .filter(placed -> placed.object().form() instanceof Form.Model)
                .toList();
    }

    static ModelMesh meshOf(Placed placed) {
        return ((Form.Model) placed.object().form()).mesh();
    }

    static ModelMesh onlyMesh(Loaded loaded) {
        assertThat(parts(loaded.scene())).hasSize(1);
        return meshOf(parts(loaded.scene()).get(0));
    }

    /** The sum of the triangles' areas as vectors, which shows both how much is covered and which way it faces. */
    static Vec3 area(ModelMesh mesh) {
        Vec3 sum = Vec3.ZERO;
        for (int i = 0; i < mesh.triangles().triangleCount(); i++) {
            Vec3 first = mesh.triangles().corner(i, 0);
            sum = sum.plus(mesh.triangles()
                    .corner(i, 1)
                    .minus(first)
                    .cross(mesh.triangles().corner(i, 2).minus(first)));
        }
        return sum.times(0.5).map(part -> part + 0.0);
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = FileTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** A JVM of its own that runs {@code main}, for what only a real process shows. */
    static ProcessBuilder jvm(List<String> options, Class<?> main, Object... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        List.of(args).forEach(arg -> command.add(arg.toString()));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }
}
