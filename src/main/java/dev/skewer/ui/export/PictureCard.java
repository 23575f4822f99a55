package dev.skewer.ui.export;

import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.Views;
import dev.skewer.formats.Png;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.output.render.Background;
import dev.skewer.output.render.Renderer;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.LensView;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;

/** Asks for a rendered picture's camera, size and background, and shows it small. */
public final class PictureCard {
    private static final int MAX_SIDE = 16_384;
    private static final int DEFAULT_WIDTH = 1920;

    private final Editor editor;

    private final List<Shot> viewpoints = new ArrayList<>();
    private final BooleanProperty valid = new SimpleBooleanProperty(true);

    @FXML
    private ChoiceBox<Shot> camera;

    @FXML
    private TextField width;

    @FXML
    private TextField height;

    @FXML
    private ChoiceBox<Background> background;

    @FXML
    private CheckBox cut;

    @FXML
    private ImageView picture;

    @FXML
    private Label status;

    /** A view or a named camera. {@code seen} has the cut that goes with it, and a view's faded walls. */
    private record Shot(String name, Function<Viewport, LensView> lens, double aspect, ScenePicker seen) {}

    private record Choices(
            ScenePicker picker, Function<Viewport, LensView> lens, int width, int height, Background background) {
        LensView view(double scale) {
            return lens.apply(
                    Viewport.of(Math.max(1, Math.rint(width * scale)), Math.max(1, Math.rint(height * scale))));
        }
    }

    private PictureCard(Editor editor, Views views) {
        this.editor = editor;
        // Not the active view: the pointer crosses the plan on its way to the File menu.
        Shot main = viewpointOf(editor, "The view", views.main());
        viewpoints.add(main);
        if (views.plan().shown.get()) {
            viewpoints.add(viewpointOf(editor, "The plan", views.plan()));
        }
        // Walls fade for the view's eye alone.
        ScenePicker unfaded = main.seen.passing(null);
        editor.state()
                .committed()
                .scene()
                .cameras()
                .forEach(named -> viewpoints.add(
                        new Shot(named.name(), pixels -> LensView.of(named, pixels), named.aspect(), unfaded)));
    }

    private static Shot viewpointOf(Editor editor, String name, ViewState view) {
        EditorState state = editor.state();
        Camera camera = view.camera.get();
        return new Shot(
                name,
                pixels -> LensView.of(View.of(camera, pixels)),
                view.viewport.get().aspect(),
                state.committedPicker().seenAs(view.picker(state)));
    }

    public static void open(Editor editor, Views views, Dialogs dialogs, Exports exports) {
        PictureCard card = new PictureCard(editor, views);
        dialogs.show(
                "Export a Picture",
                Fxml.load("export-picture", card),
                Dialogs.Choice.usual("Export…", () -> card.export(exports)).enabledWhile(card.valid),
                Dialogs.Choice.CANCEL);
    }

    @FXML
    void initialize() {
        Bind.choices(camera, viewpoints, Shot::name);
        Bind.choices(background, List.of(Background.values()), kind -> kind == Background.CLEAR ? "Clear" : "Light");
        camera.setValue(viewpoints.get(0));
        background.setValue(Background.LIGHT);
        width.setText(String.valueOf(DEFAULT_WIDTH));
        camera.valueProperty()
                .subscribe(from -> Bind.shown(cut, from.seen.index().cutPlane().isPresent()));
        followAspect();

        ExportPreview preview = new ExportPreview(editor.threads(), picture, status);
        for (Observable shape : List.of(camera.valueProperty(), width.textProperty())) {
            shape.addListener(changed -> followAspect());
        }
        for (Observable choice : List.of(
                camera.valueProperty(),
                width.textProperty(),
                height.textProperty(),
                background.valueProperty(),
                cut.selectedProperty())) {
            choice.addListener(changed -> draw(preview));
        }
        Bind.selectAllOnFirstPress(width);
        Bind.selectAllOnFirstPress(height);
        draw(preview);
    }

    private void followAspect() {
        pixels(width)
                .ifPresent(across -> height.setText(String.valueOf(
                        Math.max(1, Math.round(across / camera.getValue().aspect())))));
    }

    private static OptionalInt pixels(TextField field) {
        String text = field.getText().strip();
        int count = text.matches("[0-9]{1,5}") ? Integer.parseInt(text) : 0;
        return count >= 1 && count <= MAX_SIDE ? OptionalInt.of(count) : OptionalInt.empty();
    }

    private Optional<Choices> chosen() {
        Shot from = camera.getValue();
        OptionalInt across = pixels(width);
        OptionalInt down = pixels(height);
        ScenePicker picker = cut.isSelected() ? from.seen : from.seen.cutAt(Double.POSITIVE_INFINITY);
        return across.isEmpty() || down.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Choices(picker, from.lens, across.getAsInt(), down.getAsInt(), background.getValue()));
    }

    private void draw(ExportPreview preview) {
        Choices choices = chosen().orElse(null);
        valid.set(choices != null);
        if (choices == null) {
            preview.refuse("The width and the height are whole numbers of pixels, from 1 to " + Decimals.count(MAX_SIDE)
                    + ".");
            return;
        }
        LensView small =
                choices.view(Math.min(picture.getFitWidth() / choices.width, picture.getFitHeight() / choices.height));
        preview.draw(progress -> new ExportPreview.Drawn(
                new Renderer(choices.picker).picture(small, choices.background, progress),
                "A PNG of " + choices.width + " × " + choices.height + " pixels"));
    }

    private void export(Exports exports) {
        chosen().ifPresent(choices -> exports.exportTo("PNG picture", "png", "", (file, progress) -> {
            Renderer renderer = new Renderer(choices.picker);
            Png.write(file, renderer.picture(choices.view(1), choices.background, progress), Map.of());
            return Png.warningsOn(renderer.damagedTextures());
        }));
    }
}
