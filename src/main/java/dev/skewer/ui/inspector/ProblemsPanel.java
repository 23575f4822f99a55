package dev.skewer.ui.inspector;

import dev.skewer.editing.Editor;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.probes.LiveProblems;
import dev.skewer.query.problems.Problem;
import dev.skewer.ui.kit.Bind;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** All that is wrong with the scene. A row selects its subject, and brings that into view. */
public final class ProblemsPanel {
    private final Editor editor;
    private final Views views;
    private final LiveProblems problems;
    private boolean listing;

    @FXML
    private TableView<Problem> table;

    @FXML
    private TableColumn<Problem, String> kind;

    @FXML
    private TableColumn<Problem, String> name;

    @FXML
    private TableColumn<Problem, String> detail;

    ProblemsPanel(Editor editor, Views views, LiveProblems problems) {
        this.editor = editor;
        this.views = views;
        this.problems = problems;
    }

    @FXML
    void initialize() {
        Bind.text(kind, problem -> problem.kind().title());
        Bind.text(name, Problem::name);
        Bind.text(detail, Problem::detail);
        table.getSelectionModel().selectedItemProperty().addListener((property, old, chosen) -> show());
        problems.all.follow(all -> {
            listing = true;
            table.getSelectionModel().clearSelection();
            table.getItems().setAll(all);
            listing = false;
        });
        editor.states().listen(state -> Optional.ofNullable(
                        table.getSelectionModel().getSelectedItem())
                .filter(chosen -> editor.isIdle() && !selectionOf(chosen).equals(state.selection()))
                .ifPresent(stale -> table.getSelectionModel().clearSelection()));
    }

    private void show() {
        Problem problem = table.getSelectionModel().getSelectedItem();
        if (problem != null && !listing) {
            Selection subject = selectionOf(problem);
            editor.choose(before -> subject.soleElement()
                    .flatMap(element -> element.storeyIn(before.scene()))
                    .map(before::on)
                    .orElse(before)
                    .with(subject));
            editor.inTurn(() -> new Navigator(views.active()).frameSelection());
        }
    }

    private static Selection selectionOf(Problem problem) {
        return switch (problem.subject()) {
            case OBJECT -> Selection.of(problem.id());
            case PROBE -> Selection.of(new Element(Element.Kind.PROBE, problem.id()));
            case LABEL -> Selection.of(new Element(Element.Kind.LABEL, problem.id()));
            case UNDERLAY -> Selection.of(new Element(Element.Kind.UNDERLAY, problem.id()));
        };
    }
}
