package dev.skewer.formats.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.ChildProcess;
import dev.skewer.base.jobs.Progress;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link AssimpChild} on a file, and turns a crash or a hang into a message. */
public final class AssimpProcess {
    private AssimpProcess() {}

    /** Reads a GLB, calling its content {@code kind} in messages. */
    public static ImportedNode read(byte[] glb, String kind, Progress progress) throws IOException {
        return read(glb, "glb", kind, progress);
    }

    static ImportedNode read(byte[] content, String extension, String kind, Progress progress) throws IOException {
        return ChildProcess.inScratchFolder(
                "assimp", folder -> run(Files.write(folder.resolve("in"), content), extension, kind, folder, progress));
    }

    static ImportedNode read(Path file, String extension, String kind, Progress progress) throws IOException {
        // The child gets a copy with a plain name, since a command line may garble other letters.
        return ChildProcess.inScratchFolder(
                "assimp", folder -> run(Files.copy(file, folder.resolve("in")), extension, kind, folder, progress));
    }

    private static ImportedNode run(Path input, String extension, String kind, Path folder, Progress progress)
            throws IOException {
        Path output = folder.resolve("out");
        Path log = folder.resolve("log");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-CreateCoredumpOnCrash",
                        "-XX:ErrorFile=" + folder.resolve("crash"),
                        "-Dorg.lwjgl.system.SharedLibraryExtractPath=" + folder,
                        // The libraries come fresh from the jar, and hashing them is a quarter of a small import.
                        "-Dorg.lwjgl.util.NoHashChecks=true",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        AssimpChild.class.getName(),
                        input.toString(),
                        extension,
                        output.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Duration limit = ChildProcess.limitFor(Files.size(input));
        int status = ChildProcess.await(child, limit, progress)
                .orElseThrow(() -> new UserError(
                        kind + " data",
                        "Assimp did not finish in " + limit.toSeconds() + " seconds, so it is probably damaged"));
        if (status != 0) {
            boolean noLibrary = Files.readString(log, ISO_8859_1).contains("UnsatisfiedLinkError");
            throw new UserError(
                    kind + " data",
                    noLibrary
                            ? "Assimp, which reads it, does not run on this system"
                            : "Assimp stopped while reading it, so it is probably damaged");
        }
        return parse(output, kind);
    }

    private static ImportedNode parse(Path output, String kind) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(output)))) {
            if (!in.readBoolean()) {
                throw new UserError(in.readUTF()
                        .replaceAll("\\$\\$\\$___magic___\\$\\$\\$", "")
                        .replaceAll("\\p{Cc}", " ")
                        .strip());
            }
            List<ImportedMesh> meshes = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                meshes.add(new ImportedMesh(in));
            }
            return ImportedNode.read(in, meshes, 0);
        } catch (IllegalArgumentException e) {
            throw UserError.at(kind + " data", e);
        }
    }
}
