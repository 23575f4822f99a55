package dev.skewer.ui.export;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Units;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.plan.Overlays;
import dev.skewer.output.plan.Plan;
import dev.skewer.output.plan.PlanSheet;
import dev.skewer.output.sheet.DxfCoordinates;
import dev.skewer.output.sheet.PdfFile;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks how the plan is to be drawn, and shows its sheet. */
public final class PlanCard {
    private static final String FIT = "Largest that fits";
    private static final double SMALLEST_LISTED = 5000;

    private final Editor editor;
    private final Scene scene;
    private final Storey storey;
    private final LengthUnit unit;

    private final String name;
    private final Map<PlanSettings.Overlay, CheckBox> overlayBoxes = new EnumMap<>(PlanSettings.Overlay.class);
    private final BooleanProperty readable = new SimpleBooleanProperty(true);
    private final BooleanProperty drawable = new SimpleBooleanProperty(true);
    /** Only another height needs the scene cut again. */
    private volatile @Nullable Plan lastCut;

    /** Empty for the current storey's plan. */
    @FXML
    private ChoiceBox<Optional<NumberedSheet>> subject;

    @FXML
    private TextField cut;

    @FXML
    private ComboBox<String> scale;

    @FXML
    private ChoiceBox<Paper> paper;

    @FXML
    private ChoiceBox<Paper.Orientation> orientation;

    @FXML
    private CheckBox overall;

    @FXML
    private VBox overlays;

    @FXML
    private TextField title;

    @FXML
    private TextField project;

    @FXML
    private TextField author;

    @FXML
    private ChoiceBox<PlanSheet.Format> format;

    @FXML
    private CheckBox onDrawing;

    @FXML
    private ImageView picture;

    @FXML
    private Label status;

    private PlanCard(Editor editor, Units units, String name) {
        this.editor = editor;
        this.scene = editor.state().committed().scene();
        this.storey = editor.state().committed().storey();
        this.unit = units.get();

        this.name = name;
    }

    public static void open(Editor editor, Units units, Dialogs dialogs, Exports exports) {
        PlanCard card = new PlanCard(editor, units, exports.sceneName());
        dialogs.show(
                "Export a Plan",
                Fxml.load("export-plan", card),
                Dialogs.Choice.usual("Export…", () -> card.export(exports)).enabledWhile(card.drawable),
                Dialogs.Choice.other("Keep Settings", card::keep).enabledWhile(card.readable),
                Dialogs.Choice.CANCEL);
    }

    @FXML
    void initialize() {
        PlanSettings saved = scene.plan();
        PlanScale savedScale = saved.scale();
        scale.getItems().add(FIT);
        PlanScale.usual(unit == LengthUnit.FEET).stream()
                .filter(usual -> usual.ratio() >= 10 && usual.ratio() <= SMALLEST_LISTED)
                .forEach(usual -> scale.getItems().add(usual.title()));
        Bind.choices(paper, List.of(Paper.values()), Paper::title);
        Bind.choices(orientation, List.of(Paper.Orientation.values()), way -> switch (way) {
            case AUTO -> "As fits best";
            case LANDSCAPE -> "Landscape";
            case PORTRAIT -> "Portrait";
        });
        Bind.choices(format, List.of(PlanSheet.Format.values()), PlanSheet.Format::name);
        cut.setText(unit.formatShort(saved.cutOverFloor(scene.storeys())));
        scale.setValue(savedScale == null ? FIT : savedScale.title());
        scale.getEditor().setText(scale.getValue());
        paper.setValue(saved.paper());
        orientation.setValue(saved.orientation());
        overall.setSelected(saved.overall());
        title.setText(saved.title());
        title.setPromptText(name);
        project.setText(saved.project());
        author.setText(saved.author());
        format.setValue(PlanSheet.Format.PDF);
        Bind.shown(onDrawing, DxfCoordinates.drawingUnder(scene, storey).isPresent());
        onDrawing
                .disableProperty()
                .bind(format.valueProperty()
                        .isNotEqualTo(PlanSheet.Format.DXF)
                        .or(subject.valueProperty().isNotEqualTo(Optional.empty())));

        Bind.choices(subject, List.of(Optional.empty()), chosen -> chosen.map(NumberedSheet::title)
                .orElse("Plan"));
        subject.setValue(Optional.empty());
        Bind.shown(subject, false);
        LatestJob.<List<NumberedSheet>>orElse(List.of(), editor.threads(), this::offer)
                .request(progress -> NumberedSheet.of(scene));
        cut.disableProperty().bind(subject.valueProperty().isNotEqualTo(Optional.empty()));

        ExportPreview preview = new ExportPreview(editor.threads(), picture, status);
        drawable.bind(readable.and(preview.failed.not()));
        for (Observable choice : List.of(
                subject.valueProperty(),
                cut.textProperty(),
                scale.getEditor().textProperty(),
                paper.valueProperty(),
                orientation.valueProperty(),
                overall.selectedProperty(),
                title.textProperty(),
                project.textProperty(),
                author.textProperty())) {
            choice.addListener(changed -> draw(preview));
        }
        for (PlanSettings.Overlay overlay : PlanSettings.Overlay.values()) {
            if (Overlays.appliesTo(scene, storey, overlay) || saved.overlays().contains(overlay)) {
                CheckBox box = new CheckBox(
                        switch (overlay) {
                            case MAP -> "Coverage map";
                            case CAMERAS -> "Cameras";
                            case ROUTES -> "Routes";
                            case ESCAPE -> "Escape";
                        });
                box.setSelected(saved.overlays().contains(overlay));
                box.selectedProperty().addListener(changed -> draw(preview));
                overlayBoxes.put(overlay, box);
                overlays.getChildren().add(box);
            }
        }
        Bind.selectAllOnFirstPress(cut);
        draw(preview);
    }

    private void offer(List<NumberedSheet> sheets) {
        sheets.stream().filter(sheet -> sheet.line() != null).map(Optional::of).forEach(subject.getItems()::add);
        Bind.shown(subject, subject.getItems().size() > 1);
    }

    /** Throws if the height or the scale cannot be read. */
    private PlanSettings chosen() {
        PlanSettings saved = scene.plan();
        double over = saved.cutOverFloor(scene.storeys());
        String typedScale = scale.getEditor().getText().strip();
        // A height that is shown rounded must not come back changed.
        return saved.withScale(typedScale.isEmpty() || typedScale.equals(FIT) ? null : PlanScale.parse(typedScale))
                .withPaper(paper.getValue())
                .withOrientation(orientation.getValue())
                .withOverall(overall.isSelected())
                .withOverlays(overlayBoxes.entrySet().stream()
                        .filter(box -> box.getValue().isSelected())
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()))
                .withTitleBlock(
                        title.getText().strip(),
                        project.getText().strip(),
                        author.getText().strip())
                .withCut(Rounding.tidy(storey.elevation()
                        + (cut.getText().equals(unit.formatShort(over))
                                ? over
                                : Quantity.length(unit).parse(cut.getText()).applyAsDouble(over))));
    }

    private void draw(ExportPreview preview) {
        PlanSettings settings;
        try {
            settings = chosen();
        } catch (IllegalArgumentException unreadable) {
            readable.set(false);
            preview.refuse((unreadable instanceof UserError ? "Cut at: " : "Scale: ") + unreadable.getMessage());
            return;
        }
        readable.set(true);
        Optional<NumberedSheet> section = subject.getValue();
        double width = 2 * picture.getFitWidth();
        double height = 2 * picture.getFitHeight();

        preview.draw(progress -> {
            PlanSheet plan = sheet(section, settings, progress);
            String caption = plan.scale().title() + " on " + settings.paper().title()
                    + plan.warnings().stream().map("; "::concat).collect(Collectors.joining());
            return new ExportPreview.Drawn(PdfFile.picture(plan.sheet(), width, height), caption);
        });
    }

    private PlanSheet sheet(Optional<NumberedSheet> section, PlanSettings settings, Progress progress) {
        Plan drawn = section.map(sheet -> Plan.of(scene, sheet)).orElseGet(() -> plan(settings, progress));
        return UserError.unlessValid(() -> drawn.sheet(settings, unit, name, LocalDate.now(ZoneId.systemDefault())));
    }

    private Plan plan(PlanSettings settings, Progress progress) {
        Plan plan = lastCut;
        if (plan == null || plan.cut() != settings.cut()) {
            lastCut = null;
            plan = Plan.of(scene, storey, settings.cut());
            lastCut = plan;
        }
        return Overlays.addTo(plan, scene, settings.overlays(), unit, progress);
    }

    private void keep() {
        PlanSettings settings = chosen();
        if (!settings.equals(scene.plan())) {
            editor.edit(
                    "Change Plan Settings", before -> before.with(before.scene().withPlan(settings)));
        }
    }

    private void export(Exports exports) {
        PlanSettings settings = chosen();
        PlanSheet.Format kind = format.getValue();
        Optional<NumberedSheet> section = subject.getValue();
        DxfCoordinates coordinates =
                onDrawing.isSelected() && section.isEmpty() ? DxfCoordinates.DRAWING : DxfCoordinates.SCENE;
        keep();
        exports.exportTo(
                kind + " plan",
                kind.extension(),
                section.isEmpty() ? "-plan" : "-section",
                (file, progress) -> FileErrors.guard(file, () -> sheet(section, settings, progress))
                        .writeTo(file, () -> coordinates.frameFor(scene, storey)));
    }
}
