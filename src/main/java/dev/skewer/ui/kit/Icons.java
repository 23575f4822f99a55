package dev.skewer.ui.kit;

import dev.skewer.scene.Form;
import dev.skewer.scene.FormKind;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.SolidKind;
import org.kordamp.ikonli.javafx.FontIcon;

/** Icons by their names in the Material Design set. */
public final class Icons {
    private Icons() {}

    public static FontIcon of(String name) {
        return new FontIcon(literal(name));
    }

    public static void change(FontIcon icon, String name) {
        if (!literal(name).equals(icon.getIconLiteral())) {
            icon.setIconLiteral(literal(name));
        }
    }

    public static String nameFor(SceneObject object) {
        return object.flags().whole() ? "group" : nameFor(object.form());
    }

    /** The name of the icon for what an object is made of. */
    public static String nameFor(Form form) {
        return form.accept(new Form.Visitor<>() {
            @Override
            public String primitive(Form.Primitive primitive) {
                return nameFor(SolidKind.of(primitive.solid()));
            }

            @Override
            public String model(Form.Model model) {
                return model.mesh() == null ? "alert-outline" : "shape-outline";
            }

            @Override
            public String wall(Form.Wall wall) {
                return "wall";
            }

            @Override
            public String slab(Form.Slab slab) {
                return "floor-plan";
            }

            @Override
            public String instance(Form.Instance instance) {
                return "hexagon-multiple-outline";
            }

            @Override
            public String sensor(Form.Sensor sensor) {
                return sensor.kind() == FormKind.CAMERA ? "cctv" : "radar";
            }

            @Override
            public String group(Form.Group group) {
                return "folder-outline";
            }
        });
    }

    public static String nameFor(SolidKind kind) {
        return switch (kind) {
            case BOX -> "cube-outline";
            case SPHERE -> "sphere";
            case CYLINDER -> "cylinder";
            case RAMP -> "slope-uphill";
        };
    }

    private static String literal(String name) {
        return "mdi2" + name.charAt(0) + "-" + name;
    }
}
