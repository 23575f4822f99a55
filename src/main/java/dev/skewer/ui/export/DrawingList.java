package dev.skewer.ui.export;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.edits.DrawingEdits;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.fields.Field;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.storeys.Storey;
import dev.skewer.ui.kit.Bind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Chooses a set's drawings and their order, and each one's name, scale and option. */
public final class DrawingList {
    /** As they stand in the list. */
    final Signal<List<Drawing>> drawings;

    private final Scene scene;
    private final boolean imperial;
    private boolean refreshing;

    @FXML
    private ListView<Drawing> list;

    @FXML
    private MenuButton add;

    @FXML
    private Button up;

    @FXML
    private Button down;

    @FXML
    private Button remove;

    @FXML
    private Button flip;

    @FXML
    private TextField name;

    @FXML
    private ChoiceBox<Optional<PlanScale>> scale;

    @FXML
    private ChoiceBox<Optional<Option>> option;

    DrawingList(Scene scene, boolean imperial) {
        this.scene = scene;
        this.imperial = imperial;
        this.drawings = new Signal<>(scene.drawings());
    }

    @FXML
    void initialize() {
        list.setCellFactory(view -> new Cell());
        Bind.choices(
                scale,
                Stream.concat(
                                Stream.of(Optional.<PlanScale>empty()),
                                PlanScale.usual(imperial).stream()
                                        .filter(usual -> usual.ratio() >= 10 && usual.ratio() <= 1200)
                                        .map(Optional::of))
                        .toList(),
                chosen -> chosen.map(PlanScale::title).orElse("Usual scale"));
        Bind.choices(
                option,
                Stream.concat(
                                Stream.of(Optional.<Option>empty()),
                                scene.options().stream().map(Optional::of))
                        .toList(),
                chosen -> chosen.map(only -> "Only in " + only.name()).orElse("Whichever option is printed"));
        Bind.shown(option, !scene.options().isEmpty());
        option.valueProperty()
                .addListener((property, was, chosen) -> put(
                        Drawing.OPTION,
                        chosen == null ? null : chosen.map(Option::id).orElse(null)));
        offerAdditions();
        up.setOnAction(event -> move(-1));
        down.setOnAction(event -> move(1));
        remove.setOnAction(event -> {
            List<Drawing> rest = new ArrayList<>(drawings.get());
            rest.remove(selected());
            set(rest, Math.min(selected(), rest.size() - 1));
        });
        flip.setOnAction(event -> change(
                selected(),
                drawing -> drawing.along(drawing.line().orElseThrow().reversed())));
        name.textProperty().addListener((property, was, text) -> put(Drawing.NAME, text.strip()));
        scale.valueProperty()
                .addListener(
                        (property, was, chosen) -> put(Drawing.SCALE, chosen == null ? null : chosen.orElse(null)));
        list.getSelectionModel().selectedIndexProperty().addListener(changed -> {
            if (!refreshing) {
                showSelected();
            }
        });
        set(drawings.get(), 0);
    }

    private void offerAdditions() {
        offer(Drawing.of("", Drawing.Kind.PLAN));
        scene.storeys().all().stream()
                .filter(storey -> storey.id() != null)
                .forEach(storey -> offer(Drawing.of("", Drawing.Kind.PLAN).with(Drawing.STOREY, storey.id())));
        Stream.of(SectionLine.Side.values())
                .forEach(side -> offer(Drawing.of("", Drawing.Kind.ELEVATION).with(Drawing.SIDE, side)));
        scene.activeCameras()
                .forEach(camera -> offer(Drawing.of("", Drawing.Kind.PICTURE).with(Drawing.CAMERA, camera.id())));
        Drawing.DEFAULT_SET.stream()
                .filter(drawing -> drawing.kind().compareTo(Drawing.Kind.PICTURE) >= 0)
                .forEach(this::offer);
    }

    private void offer(Drawing pattern) {
        MenuItem item = new MenuItem(titleOf(pattern));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> {
            Drawing added = pattern.with(Drawing.ID, DrawingEdits.newId(pattern.kind(), drawings.get()));
            List<Drawing> all = DrawingEdits.with(drawings.get(), added);
            set(all, all.indexOf(added));
        });
        add.getItems().add(item);
    }

    private int selected() {
        return list.getSelectionModel().getSelectedIndex();
    }

    private void move(int step) {
        List<Drawing> all = new ArrayList<>(drawings.get());
        Collections.swap(all, selected(), selected() + step);
        set(all, selected() + step);
    }

    private <T> void put(Field<Drawing, T> field, @Nullable T value) {
        if (!refreshing && selected() >= 0) {
            change(selected(), drawing -> drawing.with(field, value));
        }
    }

    private void change(int index, UnaryOperator<Drawing> change) {
        List<Drawing> all = new ArrayList<>(drawings.get());
        all.set(index, change.apply(all.get(index)));
        set(all, index);
    }

    private void set(List<Drawing> all, int selected) {
        drawings.set(List.copyOf(all));
        refreshing = true;
        list.getItems().setAll(all);
        list.getSelectionModel().select(selected);
        showSelected();
    }

    private void showSelected() {
        refreshing = true;
        Optional<Drawing> drawing = Optional.ofNullable(list.getSelectionModel().getSelectedItem());
        up.setDisable(selected() <= 0);
        down.setDisable(drawing.isEmpty() || selected() == drawings.get().size() - 1);
        remove.setDisable(drawing.isEmpty());
        flip.setDisable(drawing.flatMap(Drawing::line).isEmpty());
        name.setDisable(drawing.filter(one -> one.kind().compareTo(Drawing.Kind.PICTURE) <= 0)
                .isEmpty());
        scale.setDisable(drawing.filter(one -> one.kind().compareTo(Drawing.Kind.ELEVATION) <= 0)
                .isEmpty());
        String own = drawing.map(Drawing::name).orElse("");
        if (!name.getText().strip().equals(own)) {
            name.setText(own);
        }
        scale.setValue(drawing.map(Drawing::scale));
        option.setDisable(drawing.isEmpty());
        option.setValue(drawing.map(Drawing::option).flatMap(id -> scene.options().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()));
        refreshing = false;
    }

    private String titleOf(Drawing drawing) {
        String usual =
                switch (drawing.kind()) {
                    case PLAN ->
                        drawing.storey() == null
                                ? "A plan of each storey"
                                : "Plan of "
                                        + scene.storeys()
                                                .find(drawing.storey())
                                                .map(Storey::name)
                                                .orElse("a deleted storey");
                    case SECTION ->
                        "Section "
                                + NumberedSheet.letterFor((int) drawings.get().stream()
                                        .takeWhile(other -> !other.id().equals(drawing.id()))
                                        .filter(other -> other.line().isPresent()
                                                && (other.option() == null
                                                        || other.option()
                                                                .equals(Objects.requireNonNullElse(
                                                                        drawing.option(),
                                                                        String.valueOf(scene.option())))))
                                        .count());
                    case ELEVATION ->
                        drawing.side() == null
                                ? "Elevations, if roofed or from IFC"
                                : NumberedSheet.titleOf(drawing.side());
                    case PICTURE ->
                        drawing.camera() == null
                                ? "A picture from each saved view"
                                : "Picture from "
                                        + scene.namedCamera(drawing.camera())
                                                .map(NamedCamera::name)
                                                .orElse("a deleted camera");
                    case SENSORS -> "Cameras and scanners";
                    case ROOMS -> "Schedule of rooms";
                    case OPENINGS -> "Schedule of doors and windows";
                    case CAMERAS -> "Schedule of cameras";
                    case PARTS -> "Parts";
                    case OPTIONS -> "The options side by side";
                    case CHECKS -> "Checks";
                };
        return drawing.name().isEmpty() ? usual : usual + ": " + drawing.name();
    }

    private final class Cell extends ListCell<Drawing> {
        private final CheckBox printed = new CheckBox();

        Cell() {
            printed.setAccessibleText("Printed");
            printed.setOnAction(
                    event -> change(getIndex(), drawing -> drawing.with(Drawing.PRINTED, printed.isSelected())));
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Drawing drawing, boolean empty) {
            super.updateItem(drawing, empty);
            setText(drawing == null ? null : titleOf(drawing));
            setGraphic(drawing == null ? null : printed);
            printed.setSelected(drawing != null && drawing.printed());
        }
    }
}
