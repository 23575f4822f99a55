package dev.skewer.output.sheet;

import java.util.List;

/**
 * One page of a drawing, sized in millimetres.
 *
 * @param model where the drawing's metres lie on it
 * @param layers painted in this order
 */
public record Sheet(String title, double width, double height, Space model, List<Layer> layers) {
    /** Figures under one name, which SVG and DXF keep. Several layers may share it. */
    public record Layer(String name, Space space, List<Figure> figures) {}
}
