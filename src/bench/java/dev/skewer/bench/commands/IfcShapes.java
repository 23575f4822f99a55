package dev.skewer.bench.commands;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The solids of the generated building. */
record IfcShapes(StepLines step) {
    String box(double x, double y, double height) {
        return extruded(step.add("IFCRECTANGLEPROFILEDEF(.AREA.,$,%s,%.1f,%.1f)", at(x / 2, y / 2), x, y), height);
    }

    String column(double height) {
        return extruded(
                step.add("IFCCIRCLEPROFILEDEF(.AREA.,$,%s,%d.)", at(0, 0), 100 + step.random.nextInt(80)), height);
    }

    String beam(double length) {
        return extruded(step.add("IFCISHAPEPROFILEDEF(.AREA.,'IPE300',%s,150.,300.,7.1,10.7,$)", at(0, 0)), length);
    }

    /** With a corner cut off, and a shaft through it. */
    String slab(double side, double height) {
        String outline = polyline(0, 0, side, 0, side, side - 400, side - 400, side - 400, side - 400, side, 0, side);
        String shaft = polyline(500, 500, 500, 900, 1100, 900, 1100, 500);
        return extruded(step.add("IFCARBITRARYPROFILEDEFWITHVOIDS(.AREA.,$,%s,(%s))", outline, shaft), height);
    }

    /** A wall's solid under a roof that falls to both ends; the far half's plane is bounded. */
    String gabled(String solid, double length, double height) {
        String rising = step.add("IFCPLANE(%s)", step.axes(length / 2, 0, height - 50, "-0.1,0.,1.", "1.,0.,0.1"));
        String falling = step.add("IFCPLANE(%s)", step.axes(length / 2, 0, height - 50, "0.1,0.,1.", "1.,0.,-0.1"));
        String farHalf = polyline(length / 2, -100, length + 100, -100, length + 100, 400, length / 2, 400);
        String once = step.add(
                "IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,%s,%s)", solid, step.add("IFCHALFSPACESOLID(%s,.F.)", rising));
        return step.add(
                "IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,%s,%s)",
                once, step.add("IFCPOLYGONALBOUNDEDHALFSPACE(%s,.F.,%s,%s)", falling, step.axes(0, 0, 0), farHalf));
    }

    /** A turned, hollow B-rep as fittings have: quadrilaterals, the triangles of curved parts, and two ends with holes. */
    String fitting(double radius, double height) {
        int sides = 8 + step.random.nextInt(10);
        int bands = 3 + step.random.nextInt(4);
        List<List<String>> rings = new ArrayList<>();
        for (int ring = 0; ring <= bands; ring++) {
            rings.add(ring(sides, radius * step.random.nextDouble(0.5, 1), height * ring / bands));
        }
        rings.add(ring(sides, radius / 4, height));
        rings.add(ring(sides, radius / 4, 0));
        List<String> faces = new ArrayList<>();
        for (int band = 0; band <= bands + 1; band++) {
            List<String> from = rings.get(band);
            List<String> to = rings.get(band + 1);
            for (int side = 0; side < sides && band != bands; side++) {
                List<String> quad =
                        List.of(from.get(side), from.get((side + 1) % sides), to.get((side + 1) % sides), to.get(side));
                if (band % 3 == 1) {
                    faces.add(face(quad.subList(0, 3), List.of()));
                    faces.add(face(List.of(quad.get(0), quad.get(2), quad.get(3)), List.of()));
                } else {
                    faces.add(face(quad, List.of()));
                }
            }
        }
        faces.add(face(rings.get(bands), reversed(rings.get(bands + 1))));
        faces.add(face(reversed(rings.get(0)), rings.get(bands + 2)));
        return step.add("IFCFACETEDBREP(%s)", step.add("IFCCLOSEDSHELL(%s)", faces));
    }

    private List<String> ring(int sides, double radius, double z) {
        List<String> points = new ArrayList<>();
        for (int side = 0; side < sides; side++) {
            double angle = 2 * Math.PI * side / sides;
            points.add(step.point(radius * Math.cos(angle), radius * Math.sin(angle), z));
        }
        return points;
    }

    private static List<String> reversed(List<String> points) {
        List<String> copy = new ArrayList<>(points);
        Collections.reverse(copy);
        return copy;
    }

    private String face(List<String> outline, List<String> hole) {
        List<String> bounds =
                new ArrayList<>(List.of(step.add("IFCFACEOUTERBOUND(%s,.T.)", step.add("IFCPOLYLOOP(%s)", outline))));
        if (!hole.isEmpty()) {
            bounds.add(step.add("IFCFACEBOUND(%s,.T.)", step.add("IFCPOLYLOOP(%s)", hole)));
        }
        return step.add("IFCFACE(%s)", bounds);
    }

    private String polyline(double... xy) {
        List<String> points = new ArrayList<>();
        for (int at = 0; at < xy.length; at += 2) {
            points.add(step.point(xy[at], xy[at + 1]));
        }
        points.add(points.get(0));
        return step.add("IFCPOLYLINE(%s)", points);
    }

    private String at(double x, double y) {
        return step.add("IFCAXIS2PLACEMENT2D(%s,$)", step.point(x, y));
    }

    private String extruded(String profile, double depth) {
        return step.add(
                "IFCEXTRUDEDAREASOLID(%s,%s,%s,%.1f)",
                profile, step.axes(0, 0, 0), step.add("IFCDIRECTION((0.,0.,1.))"), depth);
    }
}
