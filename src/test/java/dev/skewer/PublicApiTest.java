package dev.skewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Ray;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Later releases must keep every line of the snapshot. {@code -Dapi.update} renews it after an addition. */
class PublicApiTest {
    private static final Path SNAPSHOT = Path.of("src/test/resources/dev/skewer/public-api.txt");

    @Test
    void thePublicSignaturesAreThoseOfTheSnapshot() throws Exception {
        List<String> lines = new ArrayList<>();
        for (String name : List.of("dev.skewer.geometry", "dev.skewer.picking")) {
            for (Class<?> type : typesIn(name)) {
                lines.addAll(isPublic(type) ? describe(type) : List.of());
            }
        }
        if (System.getProperty("api.update") != null) {
            Files.write(SNAPSHOT, lines);
        }

        assertThat(SNAPSHOT).hasContent(String.join("\n", lines));
    }

    private static List<Class<?>> typesIn(String packageName) throws Exception {
        Path classes = Path.of(
                Ray.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<Class<?>> types = new ArrayList<>();
        try (Stream<Path> files = Files.list(classes.resolve(packageName.replace('.', '/')))) {
            for (String name : files.map(file -> file.getFileName().toString().replace(".class", ""))
                    .sorted()
                    .toList()) {
                types.add(Class.forName(packageName + "." + name, false, Ray.class.getClassLoader()));
            }
        }
        return types;
    }

    private static boolean isPublic(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
    }

    private static List<String> describe(Class<?> type) {
        String kind = type.isRecord() ? "record" : type.isEnum() ? "enum" : type.isInterface() ? "interface" : "class";
        List<String> supertypes =
                Stream.of(type.getGenericInterfaces()).map(Type::getTypeName).toList();
        String heading = kind + " " + type.getName()
                + (supertypes.isEmpty() ? "" : " : " + plain(String.join(", ", supertypes)));
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !List.of("equals", "hashCode", "toString").contains(member.getName()))
                .map(member -> member instanceof Field field
                        ? field.toGenericString()
                        : ((Executable) member).toGenericString())
                .map(signature -> "  " + plain(signature.replace(type.getName() + ".", "")))
                .sorted();
        return Stream.concat(Stream.of(heading), members).toList();
    }

    private static String plain(String signature) {
        return signature.replaceAll("^public |\\b(dev\\.skewer|java)(\\.[a-z]+)+\\.", "");
    }
}
