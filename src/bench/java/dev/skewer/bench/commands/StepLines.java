package dev.skewer.bench.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the lines of an IFC2X3 file, in millimetres. Each method returns the reference to what it added. */
final class StepLines {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$";

    final Random random = new Random(1);
    private final List<String> lines = new ArrayList<>();
    private final String history;
    private long size;

    StepLines() {
        String firm = add("IFCORGANIZATION($,'Benchmark',$,$,$)");
        String user = add("IFCPERSONANDORGANIZATION(%s,%s,$)", add("IFCPERSON($,'Nobody',$,$,$,$,$,$)"), firm);
        String program = add("IFCAPPLICATION(%s,'1','Skewer benchmark','bench')", firm);
        history = add("IFCOWNERHISTORY(%s,%s,$,.NOCHANGE.,$,$,$,0)", user, program);
    }

    /** A list among the {@code values} is written in brackets. */
    String add(String format, Object... values) {
        Object[] texts = Stream.of(values)
                .map(value -> value instanceof List<?> list
                        ? list.stream().map(String::valueOf).collect(Collectors.joining(",", "(", ")"))
                        : value)
                .toArray();
        String reference = "#" + (lines.size() + 1);
        String line = reference + "= " + String.format(Locale.ROOT, format, texts) + ";";
        lines.add(line);
        size += line.length() + 1;
        return reference;
    }

    /** An entity that begins with a GlobalId and an owner's history. */
    String root(String type, String format, Object... values) {
        StringBuilder id = new StringBuilder().append(random.nextInt(4));
        random.ints(21, 0, DIGITS.length()).forEach(digit -> id.append(DIGITS.charAt(digit)));
        return add(type + "('" + id + "'," + history + "," + format + ")", values);
    }

    String point(double... coordinates) {
        List<String> texts = new ArrayList<>();
        for (double coordinate : coordinates) {
            texts.add(
                    coordinate == Math.rint(coordinate)
                            ? (long) coordinate + "."
                            : String.format(Locale.ROOT, "%.10f", coordinate));
        }
        return add("IFCCARTESIANPOINT(%s)", texts);
    }

    String axes(double x, double y, double z) {
        return add("IFCAXIS2PLACEMENT3D(%s,$,$)", point(x, y, z));
    }

    /** {@code up} and {@code along} are three numbers each, such as "0.,0.,1.". */
    String axes(double x, double y, double z, String up, String along) {
        return add(
                "IFCAXIS2PLACEMENT3D(%s,%s,%s)",
                point(x, y, z), add("IFCDIRECTION((%s))", up), add("IFCDIRECTION((%s))", along));
    }

    long size() {
        return size;
    }

    Stream<String> file() {
        return Stream.of(
                        Stream.of(
                                "ISO-10303-21;",
                                "HEADER;",
                                "FILE_DESCRIPTION(('ViewDefinition [CoordinationView]'),'2;1');",
                                "FILE_NAME('building','1970-01-01T00:00:00',(''),(''),'','','');",
                                "FILE_SCHEMA(('IFC2X3'));",
                                "ENDSEC;",
                                "DATA;"),
                        lines.stream(),
                        Stream.of("ENDSEC;", "END-ISO-10303-21;"))
                .flatMap(part -> part);
    }
}
