package dev.skewer.ui.properties;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Positioning;
import dev.skewer.editing.tools.CameraTypes;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.TransformOptions;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.annotate.AnnotationOptions;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.query.FaceNames;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.diagnosis.WhyNotPicked;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;

/** The fields of the selected objects, or of the one other thing that is selected; and the active object's hit. */
public final class PropertiesPanel {
    /** The rows of each take about a megabyte. */
    private static final int MAX_LAYOUTS_KEPT = 8;

    /** The values of more objects than this are read off the JavaFX thread. */
    private static final int MAX_READ_AT_ONCE = 200;

    private static final int MAX_PARTS_READ_AT_ONCE = 2000;

    /** Whether the seldom-used fields that hold their default are listed too. */
    public final Signal<Boolean> allFields = new Signal<>(false);

    private final Editor editor;
    private final Units units;
    private final AnnotationOptions annotating;
    private final TransformOptions transforming;
    private final PlacingOptions placing;

    private final Inspection inspection;
    private final RowContext context;
    private final Map<ObjectRows.Layout, List<Row<?>>> objectRows = new HashMap<>();
    private final NoteRows noteRows;
    private final OptionRow optionRow;
    private final LatestJob<List<Runnable>> previewReading;
    private final LatestJob<String> explaining;
    private final NextFrame hitRefresh = new NextFrame(this::showHit);
    private List<Row<?>> rows = List.of();
    private List<Row<?>> elementRows = List.of();
    private Selection described = Selection.NONE;
    private int document;
    private @Nullable BuildingData buildingData;

    /** Not a signal, since rows may read it on a worker. */
    private volatile Positioning positioning = Positioning.DEFAULT;

    @FXML
    private Label subject;

    @FXML
    private Label nothing;

    @FXML
    private PropertySheet sheet;

    @FXML
    private Node pages;

    @FXML
    private ToggleButton dataPage;

    @FXML
    private Node dataArea;

    @FXML
    private GridPane data;

    @FXML
    private Button more;

    @FXML
    private Label problem;

    @FXML
    private Label notes;

    @FXML
    private Node hitSection;

    @FXML
    private Label hit;

    @FXML
    private Label verdict;

    public PropertiesPanel(
            Editor editor,
            Units units,
            PlacingOptions placing,
            TransformOptions transforming,
            AnnotationOptions annotating,
            CameraTypes cameraTypes,
            Inspection inspection,
            Runnable focusView) {
        this.editor = editor;
        this.inspection = inspection;
        this.units = units;
        this.annotating = annotating;
        this.transforming = transforming;
        this.placing = placing;
        this.context = new RowContext(editor, units, cameraTypes, focusView);
        this.noteRows = new NoteRows(context);
        this.optionRow = new OptionRow(context);

        this.previewReading = LatestJob.orElse(List.of(), editor.threads(), updates -> {
            if (editor.state().isPreviewing()) {
                updates.forEach(Runnable::run);
            }
        });
        this.explaining = LatestJob.orElse("", editor.threads(), this::showVerdict);
    }

    @FXML
    void initialize() {
        sheet.setPropertyEditorFactory(item -> ((Row<?>) item).editor());
        buildingData = new BuildingData(data, () -> editor.say("Copied the value"));
        dataPage.getToggleGroup().selectedToggleProperty().addListener((property, old, chosen) -> {
            if (chosen == null) {
                old.setSelected(true);
            }
            refresh();
        });
        editor.draft().problem.follow(text -> show(problem, text));

        refresh();
        Signal.onAny(this::refresh, editor.states(), units.chosen, annotating.dimensionEnd, allFields);
        allFields.follow(all -> more.setText(all ? "Fewer fields" : "More: notes, scale, opacity, role…"));
        more.setOnAction(event -> {
            allFields.update(all -> !all);
            context.done().run();
        });
        Signal.onAny(hitRefresh::request, inspection.listed, inspection.distanceMode);
    }

    private void refresh() {
        EditorState state = editor.state();
        Selection selection = state.selection();
        boolean changed = !selection.equals(described) || state.document() != document;
        if (selection.isEmpty() && Bind.hasKeyboard(sheet)) {
            // The keyboard would otherwise go to the first button of the window.
            context.done().run();
        }
        if (changed) {
            described = selection;
            document = state.document();
            rows.forEach(Row::subjectChanged);
            elementRows = selection
                    .soleElement()
                    .map(only -> ElementRows.of(context, annotating, only))
                    .orElse(List.of());
        }
        // An edit can change what the selected object is, and which options there are.
        if (selection.soleElement().isPresent()) {
            showRows(Stream.concat(elementRows.stream(), optionRow.of(state.current()).stream())
                    .toList());
        } else if (!selection.isEmpty() || (changed && !rows.isEmpty())) {
            showRows(objectRowsFor(state));
        }
        boolean editable = selection.hasObjects() || selection.soleElement().isPresent();
        boolean hasData = buildingData != null && buildingData.show(state);
        boolean showsData = hasData && dataPage.isSelected();
        Bind.shown(pages, hasData);
        dataArea.setVisible(showsData);
        sheet.setVisible(editable && !showsData);
        Bind.shown(more, selection.hasObjects() && !showsData);
        nothing.setVisible(!editable);
        nothing.setText(
                selection.isEmpty()
                        ? "Nothing is selected.\nClick an object in the view or in the outliner to edit it here."
                        : "Select one probe or label to edit it here.");
        subject.setText(subjectOf(state.selection()));
        show(notes, state.selection().hasObjects() && !showsData ? notesOn(state) : "");
        readValues(state);
        hitRefresh.request();
    }

    /** The active object decides which rows there are. */
    private List<Row<?>> objectRowsFor(EditorState state) {
        ObjectRows.Layout wanted = state.active()
                .map(placed -> ObjectRows.Layout.of(state.objects(), placed, allFields.get()))
                .orElse(ObjectRows.Layout.PLAIN);
        if (objectRows.size() >= MAX_LAYOUTS_KEPT && !objectRows.containsKey(wanted)) {
            objectRows.clear();
        }
        List<Row<?>> all = new ArrayList<>(objectRows.computeIfAbsent(
                wanted, layout -> ObjectRows.of(context, transforming, () -> positioning, this::position, layout)));
        all.addAll(optionRow.of(state.current()));
        state.active().ifPresent(active -> all.addAll(noteRows.of(state.current(), active, allFields.get())));
        return all;
    }

    private void position(Positioning chosen) {
        positioning = chosen;
        refresh();
    }

    private void showRows(List<Row<?>> next) {
        if (!next.equals(rows)) {
            Optional<String> focused = rows.stream()
                    .filter(row -> Bind.hasKeyboard(row.control()))
                    .map(Row::getName)
                    .findFirst();
            rows = next;
            sheet.getItems().setAll(rows);
            // A field takes no keys until it has its skin, which would otherwise wait for the next frame.
            sheet.applyCss();
            // What is typed in one field can bring other rows, while the keyboard is already in the next.
            focused.ifPresent(name -> rows.stream()
                    .filter(row -> row.getName().equals(name))
                    .findFirst()
                    .ifPresentOrElse(Row::takeKeyboard, context.done()));
        }
    }

    /** The next key may be meant for a field, so after an edit the fields are filled before any other command. */
    private void readValues(EditorState state) {
        List<Row<?>> current = rows;
        Supplier<List<Runnable>> read =
                () -> current.stream().map(row -> row.read(state.current())).toList();
        if (state.selected().members().size() <= MAX_READ_AT_ONCE
                && state.selected().sizeWithParts() <= MAX_PARTS_READ_AT_ONCE) {
            read.get().forEach(Runnable::run);
        } else if (state.isPreviewing()) {
            previewReading.requestNext(progress -> read.get());
        } else {
            editor.queue()
                    .submit(
                            "Reading the properties",
                            progress -> read.get(),
                            updates -> updates.forEach(Runnable::run));
        }
    }

    private static String subjectOf(Selection selection) {
        String objects = selection.size() > 1
                ? Decimals.count(selection.size(), "object")
                : selection.active().orElse("");
        int others = selection.elements().size();
        return selection
                .soleElement()
                .map(element -> element.isSubObject()
                        ? element.id() + " › " + element.kind().name().toLowerCase(Locale.ROOT) + " "
                                + (element.number() + 1)
                        : element.id())
                .orElse(
                        others == 0
                                ? objects
                                : objects.isEmpty() ? others + " selected" : objects + " and " + others + " more");
    }

    private String notesOn(EditorState state) {
        SceneObject object = state.active().orElseThrow().object();
        List<String> lines = new ArrayList<>();
        boolean hasSizeRows = object.form() instanceof Form.Primitive
                || object.form().kind().isHolder()
                || object.form().kind().isSensor();
        if (state.selection().size() > 1
                || !hasSizeRows
                || (state.selected().members().size() > 1
                        && !object.form().kind().isHolder())) {
            lines.add("In all "
                    + units.get().format(state.selected().bounds().size()).replace(", ", " × "));
        }
        if (state.selection().size() > 1) {
            return String.join("\n", lines);
        }
        lines.addAll(FormNotes.of(object.form(), units.get()));
        state.objects().assemblyOf(state.active().orElseThrow()).ifPresent(assembly -> {
            long copies = state.committed()
                    .objects()
                    .instanceCounts()
                    .getOrDefault(assembly.component().id(), 0L);
            lines.add(Decimals.count(assembly.size(), "part") + "; " + Decimals.count(copies, "instance")
                    + " in the scene. Double-click to edit.");
        });
        if (object.placement() instanceof Placement.Matrix) {
            lines.add("Placed by a matrix; any shear is kept.");
        }
        return String.join("\n", lines);
    }

    private void showHit() {
        EditorState state = editor.state();
        Pick pick = inspection.listed.get().orElse(null);
        String id = state.active()
                .filter(placed -> !placed.object().form().kind().isSensor())
                .map(Placed::id)
                .orElse(null);
        Bind.shown(hitSection, pick != null && id != null);
        if (pick == null || id == null) {
            return;
        }
        DistanceMode mode = inspection.distanceMode.get();
        LengthUnit unit = units.get();
        show(
                hit,
                pick.hitOn(id)
                        .or(() -> pick.hits().stream()
                                .filter(found -> state.wholeOf(found.key()).equals(id))
                                .findFirst())
                        .map(found -> mode.title() + ": " + unit.formatFine(pick.distance(found.distance(), mode))
                                + "\nOn " + (found.face().length() == 2 ? "face " : "")
                                + FaceNames.of(pick.picker().objects().get(found.key()), found)
                                + (found.backFace() ? ", from inside" : "") + ", "
                                + unit.format(found.thickness()) + " thick"
                                + "\nAt " + unit.format(found.point()))
                        .orElse(""));
        ScenePicker picker = placing.pickerOf(state).seenAs(pick.picker());
        explaining.requestNext(progress -> Optional.of(WhyNotPicked.of(picker, pick.ray(), id))
                .filter(why -> why.reason() != WhyNotPicked.Reason.PICKED)
                .map(WhyNotPicked::message)
                .orElse(""));
    }

    private void showVerdict(String text) {
        // A number stays on one line with its unit.
        show(verdict, text.replaceAll("(?<=\\d) (?=m\\b)", "\u00a0"));
    }

    private static void show(Label label, String text) {
        label.setText(text);
        Bind.shown(label, !text.isEmpty());
    }
}
