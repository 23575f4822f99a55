package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.editing.tools.probes.LiveProblems;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Revised;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Probe;
import dev.skewer.output.parts.Schedule;
import dev.skewer.query.problems.Problem;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;

/** The tabs under the view. Hits is always there; each other one comes when it has something to say, or is asked for. */
public final class InspectorTabs {
    public final HitsPanel hits;
    public final ProbesPanel probes;
    public final PartsPanel parts;

    private final SchedulePanel rooms;
    private final SchedulePanel openings;
    private final Editor editor;
    private final TabPane tabs;
    private final Signal<Boolean> unfolded;
    private final Runnable focusView;
    private final Tab hitsTab = new Tab("Hits");
    private final Tab probesTab = new Tab("Probes");
    private final Tab problemsTab = new Tab("Problems");
    private final Tab scanTab = new Tab("Scan");
    private final Tab partsTab = new Tab("Parts");
    private final Tab roomsTab = new Tab(Schedule.Subject.ROOMS.title());
    private final Tab openingsTab = new Tab(Schedule.Subject.OPENINGS.title());
    private final Tab revisionTab = new Tab("Revision");
    private final Tab stepsTab = new Tab("Ray steps");
    private final Tab engineTab = new Tab("Engine check");
    private final List<Tab> order = List.of(
            hitsTab,
            probesTab,
            problemsTab,
            scanTab,
            partsTab,
            roomsTab,
            openingsTab,
            revisionTab,
            stepsTab,
            engineTab);

    /** {@code unfolded} says whether {@code tabs} is on the screen. */
    public InspectorTabs(
            Editor editor,
            Units units,
            Display display,
            Inspection inspection,
            Supplier<ProbeCommands> probing,
            TabPane tabs,
            Signal<Boolean> unfolded,
            Views views,
            LiveAnalysis analysis,
            LiveProblems problems,
            Exports exports,
            Dialogs dialogs,
            Runnable focusView) {
        this.editor = editor;
        this.tabs = tabs;
        this.unfolded = unfolded;
        this.focusView = focusView;
        this.hits = new HitsPanel(editor, units, display, inspection, views, exports);
        this.probes = new ProbesPanel(editor, units, probing, analysis);
        this.parts = new PartsPanel(editor, units, exports, dialogs);
        this.rooms = new SchedulePanel(Schedule.Subject.ROOMS, editor, units, exports);
        this.openings = new SchedulePanel(Schedule.Subject.OPENINGS, editor, units, exports);
        ScanPanel scan = new ScanPanel(editor, units, inspection, analysis.scans, exports);
        StepsPanel steps = new StepsPanel(editor, inspection);
        EnginePanel engine = new EnginePanel(inspection, views, analysis, probing, focusView);

        hitsTab.setContent(Fxml.load("hits", hits));
        // It is given its buttons at once; it needs no skins until it shows.
        Node probesPage = Fxml.load("probes", probes);
        Deferred.in(probesTab, () -> probesPage);
        Deferred.in(problemsTab, () -> Fxml.load("problems", new ProblemsPanel(editor, views, problems)));
        Deferred.in(scanTab, () -> Fxml.load("scan", scan));
        Deferred.in(partsTab, () -> Fxml.load("parts", parts));
        Deferred.in(stepsTab, () -> Fxml.load("steps", steps));
        Deferred.in(engineTab, () -> Fxml.load("engine", engine));
        Deferred.in(roomsTab, () -> Fxml.load("schedule", rooms));
        Deferred.in(openingsTab, () -> Fxml.load("schedule", openings));
        Deferred.in(revisionTab, () -> Fxml.load("revision", new RevisionPanel(editor, units, views)));
        parts.liveIn(partsTab, unfolded);
        rooms.liveIn(roomsTab, unfolded);
        openings.liveIn(openingsTab, unfolded);
        steps.liveIn(stepsTab);
        engine.liveIn(engineTab);
        Stream.of(hitsTab, problemsTab, probesTab, scanTab).forEach(tab -> tab.setClosable(false));
        add(hitsTab);

        problemsTab.getStyleClass().add("problems-tab");
        problemsTab.selectedProperty().addListener(selected -> followProblems(problems.all.get()));
        problems.all.follow(this::followProblems);
        followScene(analysis.showOverlaps);
    }

    public void showHits() {
        show(hitsTab);
    }

    public void showProblems() {
        show(problemsTab);
    }

    /** It stays while it is looked at, so that the last problem is seen to go. */
    private void followProblems(List<Problem> all) {
        problemsTab.setText(all.isEmpty() ? "Problems" : "Problems · " + Decimals.count(all.size()));
        if (!all.isEmpty()) {
            add(problemsTab);
        } else if (!problemsTab.isSelected()) {
            Platform.runLater(() -> tabs.getTabs()
                    .removeIf(tab -> tab.equals(problemsTab)
                            && !tab.isSelected()
                            && tab.getText().equals("Problems")));
        }
    }

    public void showProbes() {
        show(probesTab);
    }

    /** A building's other schedules come as tabs beside it. */
    public void showParts() {
        if (!editor.state().objects().builtIds().isEmpty()
                || !editor.state().scene().links().isEmpty()) {
            add(roomsTab);
            add(openingsTab);
        }
        show(partsTab);
    }

    public void showRooms() {
        show(roomsTab);
    }

    public void showOpenings() {
        show(openingsTab);
    }

    public boolean areSchedulesIdle() {
        return parts.isIdle() && rooms.isIdle() && openings.isIdle();
    }

    public void showSteps() {
        show(stepsTab);
    }

    public void showEngineCheck() {
        show(engineTab);
    }

    /** The panel comes to the front, as the preview of what is written. */
    public void exportParts(String extension) {
        show(partsTab);
        parts.export(extension);
    }

    private void followScene(Signal<Boolean> showOverlaps) {
        Signal<Boolean> asking = new Signal<>(false);
        Signal<Boolean> scanning = new Signal<>(false);
        Signal<List<Element>> chosen = new Signal<>(List.of());
        Signal<List<Revised>> revised = new Signal<>(List.of());
        Signal.onAny(
                () -> {
                    EditorState state = editor.state();
                    asking.set(showOverlaps.get()
                            || !state.scene().probes().isEmpty()
                            || !state.scene().cameras().isEmpty());
                    revised.set(state.scene().revised());
                    scanning.set(state.active().flatMap(Sensors::scannerOf).isPresent());
                    chosen.set(state.selection().elements().stream()
                            .filter(Element::isProbe)
                            .toList());
                },
                editor.states(),
                showOverlaps);
        asking.listen(is -> {
            if (is) {
                add(probesTab);
            } else {
                remove(probesTab);
            }
        });
        scanning.listen(is -> {
            if (is) {
                bringForward(scanTab);
            } else {
                remove(scanTab);
            }
        });
        revised.listen(changes -> {
            if (changes.isEmpty()) {
                remove(revisionTab);
            } else {
                show(revisionTab);
            }
        });
        chosen.listen(this::showAnswerTo);
        showOverlaps.listen(on -> {
            if (on) {
                show(probesTab);
            }
        });
    }

    /** A pinned ray's answer is the hit table, and a dimension's is in the view; any other's is its line among the probes. */
    private void showAnswerTo(List<Element> selected) {
        List<Probe> asked = selected.stream()
                .flatMap(element -> element.probeIn(editor.state().scene()).stream())
                .toList();
        if (asked.stream().allMatch(probe -> probe.dimension().isPresent())) {
            return;
        }
        if (!asked.stream().allMatch(probe -> probe.question() instanceof AlongRay)) {
            bringForward(probesTab);
        } else if (engineTab.isSelected()) {
            show(hitsTab);
        }
    }

    private void show(Tab tab) {
        unfolded.set(true);
        bringForward(tab);
    }

    /** Leaves the tabs folded if they are: unfolding them would resize the view under the pointer. */
    private void bringForward(Tab tab) {
        add(tab);
        tabs.getSelectionModel().select(tab);
    }

    private void add(Tab tab) {
        if (!tabs.getTabs().contains(tab)) {
            long before = order.subList(0, order.indexOf(tab)).stream()
                    .filter(tabs.getTabs()::contains)
                    .count();
            tabs.getTabs().add((int) before, tab);
        }
    }

    private void remove(Tab tab) {
        if (tab.isSelected()) {
            // Until the next frame, keys would still go to a button that has left with its tab.
            if (Bind.hasKeyboard(tabs)) {
                focusView.run();
            }
            tabs.getSelectionModel().select(hitsTab);
        }
        tabs.getTabs().remove(tab);
    }
}
