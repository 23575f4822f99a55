package dev.skewer.formats.dxf;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The numbers by which a DXF's {@code $INSUNITS} names its unit. */
public final class DxfUnits {
    public static final int NONE = 0;

    private static final Map<Integer, Unit> UNITS = Map.of(
            1, Unit.INCH,
            2, Unit.FOOT,
            4, Unit.MILLIMETRE,
            5, Unit.CENTIMETRE,
            6, Unit.METRE,
            7, Unit.KILOMETRE,
            10, Unit.YARD,
            13, Unit.MICROMETRE,
            14, Unit.DECIMETRE,
            21, Unit.FOOT);

    private DxfUnits() {}

    public static Optional<Unit> unitOf(int number) {
        return Optional.ofNullable(UNITS.get(number));
    }

    /** That of the unit which is this many metres long, if there is one. */
    public static int numberOf(double metres) {
        return UNITS.entrySet().stream()
                .filter(unit -> Math.abs(unit.getValue().factor() / metres - 1) < 1e-9)
                .mapToInt(Map.Entry::getKey)
                .min()
                .orElse(NONE);
    }

    /** Reads no further than the header. A file that cannot be read states none. */
    public static int statedBy(String file) {
        try {
            Source source = Source.of(Path.of(file), Progress.NONE, new Warnings());
            return DwgConverter.asDxf(source, dxf -> {
                try (InputStream in = dxf.bytes()) {
                    return DxfFile.unitNumber(dxf, in);
                }
            });
        } catch (IOException | UserError | InvalidPathException unreadable) {
            return NONE;
        }
    }
}
