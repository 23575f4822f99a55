package dev.skewer.cloud;

import dev.skewer.analysis.sensors.Scan;
import dev.skewer.concurrent.Progress;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.FileProblem;
import dev.skewer.io.SafeFile;
import dev.skewer.io.csv.CsvWriter;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.sensor.Beams;
import dev.skewer.units.Decimals;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes a scan as text, in the world's coordinates. */
public final class ScanFiles {
    public static final List<String> EXTENSIONS = List.of("csv", "ply", "pcd");

    private ScanFiles() {}

    /** The file's extension, if it is one of {@link #EXTENSIONS}. */
    public static String requireFormat(Path file) throws FileProblem {
        return EXTENSIONS.stream()
                .filter(extension -> file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension))
                .findFirst()
                .orElseThrow(() -> new FileProblem(file, "a scan's name must end in .csv, .ply or .pcd"));
    }

    public static void write(Scan scan, Path file, Progress progress) throws FileProblem {
        String format = requireFormat(file);
        SafeFile.writeText(file, out -> {
            CsvWriter csv = new CsvWriter(
                    out,
                    IntStream.range(0, format.equals("csv") ? scan.size() : 0).mapToObj(scan::id));
            out.append(
                    format.equals("ply")
                            ? plyHeader(scan)
                            : format.equals("pcd") ? pcdHeader(scan) : "azimuth,elevation,distance,id,x,y,z\n");
            for (int beam = 0; beam < scan.size(); beam++) {
                progress.report((double) beam / scan.size());
                if (format.equals("csv")) {
                    csv.row(cells(scan, beam));
                } else if (scan.id(beam) != null) {
                    out.append(Decimals.exact(scan.point(beam), " "))
                            .append(' ')
                            .append(Decimals.exact(scan.distance(beam)))
                            .append('\n');
                } else if (format.equals("pcd")) {
                    out.append("nan nan nan nan\n");
                }
            }
        });
    }

    private static List<Object> cells(Scan scan, int beam) {
        Beams beams = scan.scanner().beams();
        String id = scan.id(beam);
        Vec3 point = scan.point(beam);
        double azimuth = Rounding.tidy(beams.azimuth(beam));
        return id == null
                ? List.of(azimuth, beams.elevation(beam), "", "", "", "", "")
                : List.of(azimuth, beams.elevation(beam), scan.distance(beam), id, point.x(), point.y(), point.z());
    }

    /** PLY has no mark for a missing point, so it holds only the returns. */
    private static String plyHeader(Scan scan) {
        return "ply\nformat ascii 1.0\nelement vertex " + scan.returns().count()
                + "\nproperty double x\nproperty double y\nproperty double z\nproperty double range\nend_header\n";
    }

    /** An organised cloud, with a row for each ring. Its fields are floats, since most readers of PCD take no others. */
    private static String pcdHeader(Scan scan) {
        Beams beams = scan.scanner().beams();
        return "VERSION 0.7\nFIELDS x y z range\nSIZE 4 4 4 4\nTYPE F F F F\nCOUNT 1 1 1 1\nWIDTH " + beams.perRing()
                + "\nHEIGHT " + beams.elevations().size() + "\nVIEWPOINT 0 0 0 1 0 0 0\nPOINTS " + scan.size()
                + "\nDATA ascii\n";
    }
}
