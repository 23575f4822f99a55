package dev.skewer.ui.cards;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.map.LiveMap;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.probes.Steepest;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.sensor.Edition;
import dev.skewer.query.map.CameraMap;
import dev.skewer.query.map.MapPicture;
import dev.skewer.query.map.MapSubject;
import dev.skewer.ui.kit.Bind;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The camera map's legend: its height, and each band with its limit and its share. It shows while there is a map. */
public final class MapLegend {
    private final Editor editor;
    private final MapOptions map;
    private final Runnable focusView;
    private final Units units;
    private final Map<Band, Label> shares = new EnumMap<>(Band.class);

    /** The best first. */
    private final Map<Band, List<Node>> rows = new LinkedHashMap<>();

    @FXML
    private Node root;

    @FXML
    private Label title;

    @FXML
    private Node heights;

    @FXML
    private ToggleButton floor;

    @FXML
    private ToggleButton face;

    @FXML
    private TextField height;

    @FXML
    private GridPane bands;

    @FXML
    private ChoiceBox<Edition> edition;

    private @Nullable Edition listed;

    MapLegend(Editor editor, Units units, MapOptions mapOptions, Runnable focusView) {
        this.editor = editor;
        this.units = units;
        this.map = mapOptions;
        this.focusView = focusView;
    }

    @FXML
    void initialize() {
        offer(floor, 0);
        offer(face, MapSubject.FACE_HEIGHT);
        bind(
                height,
                map.height,
                () -> units.lengths().format(map.height.get()),
                text -> map.height.update(units.lengths().parse(text)::applyAsDouble));
        Label from = new Label("From");
        Label better = new Label("Or better");
        Stream.of(from, better).forEach(heading -> heading.getStyleClass().add("muted"));
        bands.add(from, 2, 0);
        bands.add(better, 3, 0);
        Stream.of(Band.values()).sorted(Comparator.reverseOrder()).forEach(this::addRow);
        Bind.choices(edition, List.of(Edition.values()), Edition::title);
        editor.states().follow(state -> list(state.scene().bands().edition()));
        edition.valueProperty().addListener((property, old, chosen) -> {
            if (chosen != listed) {
                setLimits("Change Edition", before -> new DensityBands(chosen.densities()));
                focusView.run();
            }
        });
        Signal.onAny(this::show, map.picture, units.chosen);
        show();
    }

    private void offer(ToggleButton button, double above) {
        map.height.follow(now -> button.setSelected(now == above));
        button.setOnAction(event -> {
            map.height.set(above);
            button.setSelected(true);
            focusView.run();
        });
    }

    /** Shows the rows of one edition. */
    private void list(Edition now) {
        if (now != listed) {
            listed = now;
            edition.setValue(now);
            bands.getChildren().removeIf(node -> GridPane.getRowIndex(node) > 0);
            int row = 1;
            for (Map.Entry<Band, List<Node>> band : rows.entrySet()) {
                if (!band.getKey().isGraded() || now.bands().contains(band.getKey())) {
                    bands.addRow(row++, band.getValue().toArray(Node[]::new));
                }
            }
        }
    }

    private void addRow(Band band) {

        Region swatch = new Region();
        swatch.getStyleClass().add("swatch");
        String color = "#%06x".formatted(band.rgb());
        swatch.setStyle("-fx-background-color: "
                + (band == Band.BLIND
                        ? "linear-gradient(from 0px 0px to 3px 3px, repeat, %1$s 0%%, %1$s 40%%, white 40%%, white 100%%)"
                                .formatted(color)
                        : color));
        Label share = new Label();
        share.getStyleClass().add("share");
        share.setId("map-share-" + band.name().toLowerCase(Locale.ROOT));
        shares.put(band, share);
        Node from = new Label();
        GridPane.setHalignment(share, HPos.RIGHT);
        if (band.isGraded()) {
            TextField limit = new TextField();
            limit.setId("map-limit-" + band.name().toLowerCase(Locale.ROOT));
            limit.setAccessibleText(band.title() + " from");
            bind(limit, editor.states(), () -> limitOf(band), text -> {
                DoubleUnaryOperator change = Quantity.DENSITY.parse(text);
                setLimits(
                        "Change " + band.title(),
                        old -> old.graded().contains(band) ? old.with(band, change.applyAsDouble(old.of(band))) : old);
            });
            from = limit;
        }
        rows.put(band, List.of(swatch, new Label(band.title()), from, share));
    }

    private String limitOf(Band band) {
        DensityBands limits = editor.state().scene().bands();
        return limits.graded().contains(band) ? Quantity.DENSITY.format(limits.of(band)) : "";
    }

    private void setLimits(String step, UnaryOperator<DensityBands> change) {
        editor.edit(
                step,
                before -> before.with(
                        before.scene().withBands(change.apply(before.scene().bands()))),
                () -> map.lastBands.set(editor.state().scene().bands()));
    }

    /** Enter, or leaving the field, takes what was typed; Esc drops it. */
    private void bind(TextField field, Signal<?> value, Supplier<String> shown, Consumer<String> take) {
        Runnable reset = () -> field.setText(shown.get());
        Runnable commit = () -> {
            try {
                if (!field.getText().equals(shown.get())) {
                    take.accept(field.getText());
                }
            } catch (UserError refusal) {
                editor.complain(refusal.reason());
            }
            reset.run();
        };
        Signal.onAny(
                () -> {
                    if (!field.isFocused()) {
                        reset.run();
                    }
                },
                value,
                units.chosen);
        reset.run();
        Bind.selectAllOnFirstPress(field);
        field.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit.run();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                (event.getCode() == KeyCode.ENTER ? commit : reset).run();
                focusView.run();
            }
        });
    }

    private void show() {
        root.setVisible(map.picture.get().isPresent());
        map.picture.get().map(MapPicture::map).ifPresent(shown -> {
            Optional<Probe> probe = LiveMap.selectedArea(editor.state());
            Bind.shown(heights, probe.isEmpty());
            title.setText(probe.map(area -> area.name() + " at "
                                    + units.lengths().format(shown.subject().y()))
                            .orElse("Floors")
                    + ", " + Decimals.count(shown.subject().cameras().size(), "camera")
                    + Steepest.phrase(shown.subject().steepest())
                    + (shown.limits().isStandard() ? "" : ", own levels"));
            boolean fine = shown.detail() == CameraMap.Detail.FINE;
            shares.forEach((band, label) -> label.setText(
                    shown.isEmpty()
                                    || (band.isGraded()
                                            && !shown.limits().graded().contains(band))
                            ? "–"
                            : (fine ? "" : "≈ ") + Decimals.fixed(100 * shown.share(band), fine ? 1 : 0) + "%"));
        });
    }
}
