package dev.skewer.ui.kit;

import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.kordamp.ikonli.IkonHandler;

/**
 * Icons by their names in the Material Design set. Each is a letter of the set's font, and the stylesheets give it a size and
 * a colour. Ikonli's own node is not used, since it has an inline style that is parsed again at each change.
 */
public final class Icons {
    private static final List<IkonHandler> HANDLERS = ServiceLoader.load(IkonHandler.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();
    private static final Map<String, String> LETTERS = new ConcurrentHashMap<>();

    static {
        Font.loadFont(
                handlerOf(literal("cube")).getFontResource().toExternalForm(),
                Font.getDefault().getSize());
    }

    private Icons() {}

    public static Text of(String name) {
        Text icon = new Text();
        icon.getStyleClass().add("icon");
        change(icon, name);
        return icon;
    }

    public static void change(Text icon, String name) {
        icon.setText(LETTERS.computeIfAbsent(
                literal(name),
                key -> Character.toString(handlerOf(key).resolve(key).getCode())));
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
            public String roof(Form.Roof roof) {
                return "home-roof";
            }

            @Override
            public String stair(Form.Stair stair) {
                return "stairs";
            }

            @Override
            public String storey(Form.Storey storey) {
                return "layers-outline";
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

    private static IkonHandler handlerOf(String literal) {
        return HANDLERS.stream()
                .filter(handler -> handler.supports(literal))
                .findFirst()
                .orElseThrow();
    }

    private static String literal(String name) {
        return "mdi2" + name.charAt(0) + "-" + name;
    }
}
