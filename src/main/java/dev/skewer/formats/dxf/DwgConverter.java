package dev.skewer.formats.dxf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skewer.base.Messages;
import dev.skewer.base.OperatingSystem;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.ChildProcess;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/** Reads a DWG as the DXF that LibreDWG's {@code dwg2dxf} makes of it. The user installs that, since it is under the GPL. */
record DwgConverter(String program, Duration limit) {
    /** The system property that names the program, for one that is not on the PATH. */
    static final String PROPERTY = "skewer.dwg2dxf";

    private static final String ERROR = "ERROR:";

    /** Hands {@code read} the file itself, or a DXF of it if it is a DWG by its name or its content. */
    static <T> T asDxf(Source source, IOFunction<Source, T> read) throws IOException {
        boolean dwg = source.file().toString().toLowerCase(Locale.ROOT).endsWith(".dwg")
                || new String(source.start(4), ISO_8859_1).equals("AC10");
        // A DWG is compressed, and holds several times what its size suggests.
        return dwg
                ? new DwgConverter(System.getProperty(PROPERTY, "dwg2dxf"), ChildProcess.limitFor(4 * source.size()))
                        .convert(source, read)
                : read.apply(source);
    }

    <T> T convert(Source dwg, IOFunction<Source, T> read) throws IOException {
        return ChildProcess.inScratchFolder("dwg", folder -> {
            // A copy with a plain name can be neither garbled nor taken for an option.
            Files.copy(dwg.file(), folder.resolve("in.dwg"));
            Path dxf = folder.resolve("out.dxf");
            Path log = folder.resolve("log");
            int status = ChildProcess.await(start(folder, log), limit, dwg.progress())
                    .orElseThrow(() -> new UserError(
                            "",
                            "dwg2dxf did not finish in " + Decimals.count(limit.toSeconds(), "second")
                                    + "; save the drawing as DXF in a CAD program"));
            String said = firstErrorIn(log)
                    .map(error -> " (" + Messages.quote(error) + ")")
                    .orElse("");
            if (status != 0 || !Files.exists(dxf)) {
                throw new UserError(
                        "",
                        "dwg2dxf could not read it" + said + "; if it opens in a CAD program, save it there as DXF");
            }
            if (!said.isEmpty()) {
                dwg.warnings().add("dwg2dxf could not read all of it" + said + ", so parts may be missing");
            }
            try {
                return read.apply(Source.of(dxf, dwg.progress(), dwg.warnings()));
            } catch (UserError bad) {
                throw new UserError("in the DXF that dwg2dxf made of it", String.valueOf(bad.getMessage()));
            }
        });
    }

    private Process start(Path folder, Path log) {
        try {
            return new ProcessBuilder(program, "-o", "out.dxf", "in.dwg")
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException missing) {
            String how =
                    switch (OperatingSystem.current()) {
                        case LINUX -> "from your distribution or conda-forge";
                        case MACOS -> "with \"brew install libredwg\"";
                        case WINDOWS -> "from gnu.org/software/libredwg";
                    };
            throw new UserError(
                    "",
                    "a DWG needs LibreDWG's dwg2dxf on the PATH: install LibreDWG " + how
                            + ", or save the drawing as DXF");
        }
    }

    /** The preview is a thumbnail, and no part of the drawing. */
    private static Optional<String> firstErrorIn(Path log) throws IOException {
        try (Stream<String> lines = Files.lines(log, ISO_8859_1)) {
            return lines.filter(line -> line.startsWith(ERROR) && !line.contains("Preview"))
                    .findFirst()
                    .map(line -> line.substring(ERROR.length()).strip());
        }
    }
}
