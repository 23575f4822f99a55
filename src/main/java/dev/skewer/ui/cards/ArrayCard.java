package dev.skewer.ui.cards;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.snap.Frame;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.kit.CardKeyboard;
import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Repeats the selection along one or two axes or vectors. The view previews the result, and can still be turned. */
public final class ArrayCard {

    private final Editor editor;
    private final Views views;
    private final Runnable onClose;
    private final Units units;
    private final Snapping snapping;
    private final PlacingOptions placing;
    private @Nullable Snapshot base;
    private List<ArrayRun> runs = List.of();

    @FXML
    private Node root;

    @FXML
    private TextField firstCount;

    @FXML
    private ChoiceBox<ArrayRun.Along> firstAxis;

    @FXML
    private TextField firstPitch;

    @FXML
    private HBox firstVector;

    @FXML
    private TextField secondCount;

    @FXML
    private ChoiceBox<ArrayRun.Along> secondAxis;

    @FXML
    private TextField secondPitch;

    @FXML
    private HBox secondVector;

    @FXML
    private Label summary;

    @FXML
    private Button apply;

    @FXML
    private Button cancel;

    ArrayCard(Editor editor, Units units, Snapping snapping, PlacingOptions placing, Views views, Runnable onClose) {
        this.editor = editor;
        this.views = views;
        this.onClose = onClose;
        this.units = units;
        this.snapping = snapping;
        this.placing = placing;
    }

    @FXML
    @SuppressWarnings("ReferenceEquality")
    void initialize() {
        runs = List.of(
                new ArrayRun(units, snapping, firstCount, firstAxis, firstPitch, firstVector, this::preview),
                new ArrayRun(units, snapping, secondCount, secondAxis, secondPitch, secondVector, this::preview));
        CardKeyboard.answerWith(root, () -> apply, cancel);
        CardKeyboard.own(
                root,
                Stream.concat(runs.stream().flatMap(ArrayRun::controls), Stream.of(cancel, apply))
                        .toList());
        CardKeyboard.reclaim(root, firstCount);
        // Any other edit, or a change of selection, has already ended the preview.
        editor.states().listen(state -> {
            if (base != null && state.committed() != base) {
                close();
            } else if (base != null) {
                new Navigator(views.active()).bringIntoView(state.selected().bounds());
            }
        });
    }

    void open() {
        placing.putDown();
        base = null;
        Snapshot snapshot = editor.state().committed();
        Vec3 size = editor.state().committedSelected().bounds().size();
        // A vector starts along the object's own axes, since a turned object is the usual reason for one.
        Frame own = snapshot.selection()
                .active()
                .map(snapshot.objects()::get)
                .map(Frame::of)
                .orElse(Frame.world(Vec3.ZERO));
        runs.get(0).reset(3, ArrayRun.Along.X, size, own.axis(Axis.X).times(size.x()));
        runs.get(1).reset(1, ArrayRun.Along.Z, size, own.axis(Axis.Z).times(size.z()));
        base = editor.state().committed();
        root.setVisible(true);
        root.applyCss();
        firstCount.requestFocus();
        firstCount.selectAll();
        preview();
    }

    @FXML
    void apply() {
        Edit array = Creation.array(runs.get(0).read(), runs.get(1).read());
        close();
        editor.edit("Array", array);
    }

    @FXML
    void cancel() {
        close();
        editor.endPreview();
    }

    private void close() {
        base = null;
        onClose.run();
        root.setVisible(false);
    }

    private void preview() {
        if (base == null) {
            return;
        }

        try {
            Creation.Run first = runs.get(0).read();
            Creation.Run second = runs.get(1).read();
            summary.setText(Decimals.count((long) first.count() * second.count()) + " in all"
                    + runs.get(0).describe()
                    + runs.get(1).describe());
            apply.setDisable(false);
            editor.preview(Creation.array(first, second));
        } catch (UserError refusal) {
            summary.setText(refusal.reason());
            apply.setDisable(true);
        }
    }
}
