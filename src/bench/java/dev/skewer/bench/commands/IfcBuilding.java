package dev.skewer.bench.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded building of about a given size, with the mix of real exports: by bytes mostly B-reps and properties, and by
 * count walls with openings, profiles and mapped items. No two rooms have the same dimensions.
 */
final class IfcBuilding {
    private static final int ROOMS_IN_A_ROW = 8;
    private static final int ROOMS_IN_A_STOREY = 40;
    private static final double BAY = 6000;
    private static final double HEIGHT = 3000;
    private static final String UP = "0.,0.,1.";

    private final StepLines step = new StepLines();
    private final IfcShapes shapes = new IfcShapes(step);
    private final String context =
            step.add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,0.01,%s,$)", step.axes(0, 0, 0));
    private final List<String> paints =
            IntStream.range(0, 12).mapToObj(paint -> style(0)).toList();
    private final String door = map("SweptSolid", painted(shapes.box(900, 40, 2100)));
    private final String window = map("SweptSolid", styled(shapes.box(1500, 20, 1200), style(0.7)));
    private final List<String> furniture = IntStream.range(0, 6)
            .mapToObj(kind -> map("Brep", painted(shapes.fitting(400, 750))))
            .toList();

    /** Those of the storey that is being written. */
    private final List<String> elements = new ArrayList<>();

    private IfcBuilding() {}

    static Input of(String name, long bytes) {
        return new Input(name, () -> new IfcBuilding().lines(bytes));
    }

    private Stream<String> lines(long bytes) {
        String units = step.add(
                "IFCUNITASSIGNMENT((%s,%s))",
                step.add("IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.)"),
                step.add("IFCSIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)"));
        String project = step.root("IFCPROJECT", "'Benchmark',$,$,$,$,(%s),%s", context, units);
        String ground = place("$", step.axes(0, 0, 0));
        String building = step.root("IFCBUILDING", "'Offices',$,$,%s,$,$,.ELEMENT.,$,$,$", ground);
        List<String> storeys = new ArrayList<>();
        while (step.size() < bytes) {
            double elevation = (HEIGHT + 200) * storeys.size();
            String floor = place(ground, step.axes(0, 0, elevation));
            String storey = step.root(
                    "IFCBUILDINGSTOREY", "'Level %d',$,$,%s,$,$,.ELEMENT.,%.1f", storeys.size(), floor, elevation);
            List<String> spaces = new ArrayList<>();
            for (int room = 0; room < ROOMS_IN_A_STOREY && (room == 0 || step.size() < bytes); room++) {
                spaces.add(room(
                        room,
                        place(
                                floor,
                                step.axes(
                                        BAY * (room % ROOMS_IN_A_ROW), BAY * Math.floorDiv(room, ROOMS_IN_A_ROW), 0))));
            }
            step.root("IFCRELAGGREGATES", "$,$,%s,%s", storey, spaces);
            step.root("IFCRELCONTAINEDINSPATIALSTRUCTURE", "$,$,%s,%s", elements, storey);
            elements.clear();
            storeys.add(storey);
        }
        step.root("IFCRELAGGREGATES", "$,$,%s,(%s)", project, building);
        step.root("IFCRELAGGREGATES", "$,$,%s,%s", building, storeys);
        return step.file();
    }

    /** Returns its space. */
    private String room(int number, String corner) {
        double side = BAY - step.random.nextInt(300);
        wall(place(corner, step.axes(0, 0, 0)), side, false, number % 4 == 0);
        wall(place(corner, step.axes(200, 200, 0, UP, "0.,1.,0.")), side - 200, true, false);
        element(
                "IFCSLAB",
                place(corner, step.axes(0, 0, -200)),
                "SweptSolid",
                painted(shapes.slab(side, 200)),
                ",.FLOOR.");
        element(
                "IFCCOLUMN",
                place(corner, step.axes(side - 200, side - 200, 0)),
                "SweptSolid",
                painted(shapes.column(HEIGHT)),
                "");
        element(
                "IFCBEAM",
                place(corner, step.axes(200, side / 2, HEIGHT - 150, "1.,0.,0.", "0.,1.,0.")),
                "SweptSolid",
                painted(shapes.beam(side - 200)),
                "");
        for (int piece = 0; piece < 3; piece++) {
            String map = furniture.get(step.random.nextInt(furniture.size()));
            element("IFCFURNISHINGELEMENT", somewhere(corner), "MappedRepresentation", mapped(map), "");
            element("IFCFLOWTERMINAL", somewhere(corner), "Brep", painted(shapes.fitting(250, 900)), "");
        }
        String body = shape("SweptSolid", shapes.box(side, side, HEIGHT));
        return described(step.root(
                "IFCSPACE", "'%d',$,$,%s,%s,'B\\X2\\00FC\\X0\\ro %1$d',.ELEMENT.,.INTERNAL.,$", number, corner, body));
    }

    private void wall(String place, double length, boolean inner, boolean gabled) {
        String solid = shapes.box(length, 200, HEIGHT);
        String wall = element(
                "IFCWALL",
                place,
                gabled ? "Clipping" : "SweptSolid",
                painted(gabled ? shapes.gabled(solid, length, HEIGHT) : solid),
                "");
        double width = inner ? 900 : 1500;
        double height = inner ? 2100 : 1200;
        for (int number = 0; number < (inner ? 1 : 2); number++) {
            String hole = place(place, step.axes(500 + 2500 * number + step.random.nextInt(500), 0, inner ? 0 : 900));
            String opening = step.root(
                    "IFCOPENINGELEMENT",
                    "'Opening',$,$,%s,%s,$",
                    hole,
                    shape("SweptSolid", shapes.box(width, 200, height)));
            String filling = element(
                    inner ? "IFCDOOR" : "IFCWINDOW",
                    place(hole, step.axes(0, 80, 0)),
                    "MappedRepresentation",
                    mapped(inner ? door : window),
                    "," + height + "," + width);
            step.root("IFCRELVOIDSELEMENT", "$,$,%s,%s", wall, opening);
            step.root("IFCRELFILLSELEMENT", "$,$,%s,%s", opening, filling);
        }
    }

    /** {@code rest} is its attributes after the tag, each after a comma. */
    private String element(String type, String place, String kind, String item, String rest) {
        int tag = 100_000 + step.random.nextInt(900_000);
        String element = step.root(
                type, "'Standard:Type %d:%d',$,$,%s,%s,'%2$d'%s", tag % 20, tag, place, shape(kind, item), rest);
        elements.add(element);
        return described(element);
    }

    private String described(String object) {
        for (String set : List.of("Constraints", "Dimensions", "Identity Data")) {
            List<String> properties = IntStream.range(0, 2 + step.random.nextInt(4))
                    .mapToObj(
                            number -> step.add("IFCPROPERTYSINGLEVALUE('Parameter %d',$,%s,$)", number, value(number)))
                    .toList();
            step.root(
                    "IFCRELDEFINESBYPROPERTIES",
                    "$,$,(%s),%s",
                    object,
                    step.root("IFCPROPERTYSET", "'%s',$,%s", set, properties));
        }
        return object;
    }

    private String value(int number) {
        return switch (number % 3) {
            case 0 -> "IFCLABEL('Finish " + step.random.nextInt(50) + "')";
            case 1 -> "IFCLENGTHMEASURE(" + step.random.nextDouble(1, 5000) + ")";
            default -> step.random.nextBoolean() ? "IFCBOOLEAN(.T.)" : "IFCBOOLEAN(.F.)";
        };
    }

    private String somewhere(String corner) {
        String along = step.random.nextBoolean() ? "1.,0.,0." : "0.6,0.8,0.";
        return place(
                corner,
                step.axes(step.random.nextDouble(1000, 5000), step.random.nextDouble(1500, 5000), 0, UP, along));
    }

    private String place(String parent, String axes) {
        return step.add("IFCLOCALPLACEMENT(%s,%s)", parent, axes);
    }

    private String shape(String kind, String item) {
        return step.add("IFCPRODUCTDEFINITIONSHAPE($,$,(%s))", body(kind, item));
    }

    private String body(String kind, String item) {
        return step.add("IFCSHAPEREPRESENTATION(%s,'Body','%s',(%s))", context, kind, item);
    }

    private String map(String kind, String item) {
        return step.add("IFCREPRESENTATIONMAP(%s,%s)", step.axes(0, 0, 0), body(kind, item));
    }

    private String mapped(String map) {
        return step.add(
                "IFCMAPPEDITEM(%s,%s)",
                map, step.add("IFCCARTESIANTRANSFORMATIONOPERATOR3D($,$,%s,1.,$)", step.point(0, 0, 0)));
    }

    private String style(double transparency) {
        String color = step.add(
                "IFCCOLOURRGB($,%f,%f,%f)",
                step.random.nextDouble(), step.random.nextDouble(), step.random.nextDouble());
        String rendering = step.add("IFCSURFACESTYLERENDERING(%s,%.1f,$,$,$,$,$,$,.NOTDEFINED.)", color, transparency);
        return step.add("IFCPRESENTATIONSTYLEASSIGNMENT((%s))", step.add("IFCSURFACESTYLE($,.BOTH.,(%s))", rendering));
    }

    private String painted(String item) {
        return styled(item, paints.get(step.random.nextInt(paints.size())));
    }

    private String styled(String item, String style) {
        step.add("IFCSTYLEDITEM(%s,(%s),$)", item, style);
        return item;
    }
}
