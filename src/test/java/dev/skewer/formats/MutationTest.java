package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a valid file, it opens or is refused with one clean line. {@code -Dmutations=N} runs longer. */
class MutationTest extends FileTest {
    private static final int MUTATIONS = Integer.getInteger("mutations", 400);
    private static final Pattern TOKEN = Pattern.compile("-?[\\d.]+|\\w+|\"[^\"]*\"|\\[[^\\[\\]]*]|\\{[^{}]*}");
    private static final List<String> ODD = List.of(
            "-1",
            "0",
            "1",
            "2",
            "7",
            "0.5",
            "2147483647",
            "4294967296",
            "1e308",
            "1e-320",
            "NaN",
            "null",
            "[]",
            "{}",
            "[null]",
            "\"\"",
            "true",
            "\"",
            "\n",
            "");

    private byte[] valid(String name) throws IOException {
        return switch (name) {
            case "scene.json" -> resource("version-1/scene.skewer.json");
            case "list.csv" ->
                "Title\nid;name;x (mm);y;z;width;height;depth;yaw;parent;shape;note\na;\"A;1\";1.200,5;0;0;1;2,5;1;30;;ramp;x\nb;B;0;0;0;1;1;1;0;a;;"
                        .getBytes(UTF_8);
            case "text.obj" ->
                ("mtllib a.mtl\no a\nvt 0 1\nv 2 2 0 1 0 0\nusemtl a\n" + TRIANGLE_OBJ + "g b\nf 1/1 2/1 -1/1/1 3/1")
                        .getBytes(UTF_8);
            case "text.stl" -> ("solid a\n" + MeshFormatsTest.FACET.repeat(2) + "endsolid a").getBytes(UTF_8);
            case "binary.stl" -> MeshFormatsTest.binaryStl("solid", 1);
            case "text.ply" -> MeshFormatsTest.PLY.getBytes(UTF_8);
            case "binary.ply" -> MeshFormatsTest.binaryPly(ByteOrder.LITTLE_ENDIAN, "\n");
            case "text.gltf" -> GltfTest.SQUARE.getBytes(UTF_8);
            default -> {
                SceneFiles.export(
                        open(write("a.obj", valid("text.obj"))).scene(), folder.resolve(name), folder, Progress.NONE);
                yield Files.readAllBytes(folder.resolve(name));
            }
        };
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scene.json",
                "list.csv",
                "text.obj",
                "text.stl",
                "binary.stl",
                "text.ply",
                "binary.ply",
                "text.gltf",
                "binary.glb"
            })
    void aDamagedFileOpensOrIsRefusedCleanly(String name) throws IOException {
        write("a.png", GltfTest.PNG);
        write("a.mtl", "newmtl a\nmap_Kd a.png");
        String valid = new String(valid(name), ISO_8859_1);
        assertThat(open(write(name, valid(name))).scene().objects().size()).isPositive();
        Random random = new Random(name.hashCode());
        int refused = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            String damaged = random.nextBoolean() ? mutated(valid, random) : mutated(mutated(valid, random), random);
            Path file = write(name, damaged.getBytes(ISO_8859_1));
            try {
                assertThat(open(file).scene()).isNotNull();
            } catch (UserError problem) {
                assertThat(problem.getMessage())
                        .as(damaged)
                        .hasLineCount(1)
                        .doesNotContain("Exception", "java.", "jackson", "heap");
                assertThat(problem.getCause()).as(damaged).isInstanceOf(UserError.class);
                refused++;
            }
        }
        assertThat(refused).isBetween(1, MUTATIONS - 1);
    }

    private static String mutated(String text, Random random) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        if (tokens.isEmpty()) {
            return text;
        }
        int at = random.nextInt(text.length());
        MatchResult token = tokens.get(random.nextInt(tokens.size()));
        String odd = random.nextInt(3) == 0
                ? tokens.get(random.nextInt(tokens.size())).group()
                : ODD.get(random.nextInt(ODD.size()));
        // Padding keeps a binary file's lengths right, so that the damage gets past its header.
        String padded = odd + " ".repeat(Math.max(0, token.group().length() - odd.length()));
        return switch (random.nextInt(8)) {
            case 0 -> text.substring(0, at);
            case 1, 2 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            case 3 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + random.nextInt(30)));
            default -> text.substring(0, token.start()) + padded + text.substring(token.end());
        };
    }
}
