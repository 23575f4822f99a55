package dev.skewer.output.cloud;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Rounding;
import dev.skewer.formats.Formats;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.Beams;
import dev.skewer.query.sensors.Scan;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a scan as text. The fields of a PLY or a PCD are floats, since PCL's point types take no others. */
public final class ScanFiles {
    public static final List<String> EXTENSIONS = List.of("csv", "ply", "pcd");

    private ScanFiles() {}

    public static void requireFormat(Path file) {
        if (!EXTENSIONS.contains(Formats.extensionOf(file))) {
            throw UserError.inFile(file, "a scan's name must end in .csv, .ply or .pcd");
        }
    }

    /** Returns the warnings. */
    public static List<String> write(Scan scan, Path file, Progress progress) {
        requireFormat(file);
        String format = Formats.extensionOf(file);
        if (format.equals("csv")) {
            SafeFile.writeText(file, out -> writeCsv(scan, out, progress));
            return List.of();
        }
        Viewpoint viewpoint = Viewpoint.of(scan.scanner());
        boolean ply = format.equals("ply");
        SafeFile.writeText(file, out -> {
            out.append(ply ? plyHeader(scan, viewpoint) : pcdHeader(scan, viewpoint));
            for (int beam = 0; beam < scan.size(); beam++) {
                progress.report((double) beam / scan.size());
                if (scan.id(beam) != null) {
                    out.append(Decimals.exact(scan.point(beam).minus(viewpoint.offset()), " "))
                            .append(' ')
                            .append(Decimals.exact(scan.distance(beam)))
                            .append('\n');
                } else if (!ply) {
                    out.append("nan nan nan nan\n");
                }
            }
            if (ply) {
                out.append(Decimals.exact(viewpoint.position(), " ") + " " + viewpoint.rows() + "\n");
            }
        });
        return viewpoint.isShifted()
                ? List.of("to keep their millimetres in 32-bit floats, the points are measured from ("
                        + Decimals.exact(viewpoint.offset(), ", ") + "), the offset in the file's header")
                : List.of();
    }

    private static void writeCsv(Scan scan, Writer out, Progress progress) throws IOException {
        CsvWriter csv = new CsvWriter(out, IntStream.range(0, scan.size()).mapToObj(scan::id));
        csv.row(List.of("azimuth", "elevation", "distance", "id", "x", "y", "z"));
        for (int beam = 0; beam < scan.size(); beam++) {
            progress.report((double) beam / scan.size());
            csv.row(cells(scan, beam));
        }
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

    /** PLY has no mark for a missing point, so it holds only the returns. PCL takes its viewpoint from the camera. */
    private static String plyHeader(Scan scan, Viewpoint viewpoint) {
        return "ply\nformat ascii 1.0\n" + offsetLine("comment", viewpoint)
                + "element vertex " + scan.returns().count() + "\n" + floats("x y z range")
                + "element camera 1\n" + floats("view_px view_py view_pz")
                + floats("x_axisx x_axisy x_axisz y_axisx y_axisy y_axisz z_axisx z_axisy z_axisz")
                + "end_header\n";
    }

    private static String floats(String names) {
        return Stream.of(names.split(" "))
                .map(name -> "property float " + name + "\n")
                .collect(Collectors.joining());
    }

    /** An organised cloud, with a row for each ring. */
    private static String pcdHeader(Scan scan, Viewpoint viewpoint) {
        Beams beams = scan.scanner().beams();
        return offsetLine("#", viewpoint)
                + "VERSION 0.7\nFIELDS x y z range\nSIZE 4 4 4 4\nTYPE F F F F\nCOUNT 1 1 1 1\nWIDTH " + beams.perRing()
                + "\nHEIGHT " + beams.elevations().size()
                + "\nVIEWPOINT " + Decimals.exact(viewpoint.position(), " ") + " " + viewpoint.quaternion()
                + "\nPOINTS " + scan.size() + "\nDATA ascii\n";
    }

    private static String offsetLine(String comment, Viewpoint viewpoint) {
        return viewpoint.isShifted() ? comment + " offset " + Decimals.exact(viewpoint.offset(), " ") + "\n" : "";
    }
}
