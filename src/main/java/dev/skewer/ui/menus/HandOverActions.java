package dev.skewer.ui.menus;

import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.export.PageCard;
import dev.skewer.ui.export.PictureCard;
import dev.skewer.ui.export.PlanCard;
import dev.skewer.ui.export.ReportCard;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.inspector.InspectorTabs;
import dev.skewer.ui.kit.Dialogs;
import java.util.ArrayList;
import java.util.List;

/** The Hand Over menu. */
public final class HandOverActions {
    final AnnotateActions annotate;
    final Action page;
    final Action plan;
    final Action picture;
    final Action parts;
    final Action report;
    final Entry.Submenu menu;

    public HandOverActions(
            Editor editor,
            Views views,
            Units units,
            Documents documents,
            Exports exports,
            Dialogs dialogs,
            InspectorTabs tabs,
            AnnotateActions annotate) {
        this.annotate = annotate;

        this.plan = Action.of(
                        "Export a Plan…",
                        () -> exports.check.before(() -> PlanCard.open(editor, units, dialogs, exports)))
                .icon("printer-outline");
        this.picture = Action.of(
                        "Export a Picture…",
                        () -> exports.check.before(() -> PictureCard.open(editor, views, dialogs, exports)))
                .icon("image-outline");
        this.parts = Action.of("Show Parts", tabs::showParts).keys("Alt+4").icon("table");
        this.report = Action.of(
                        "Export a Report…",
                        () -> exports.check.before(() -> ReportCard.open(
                                editor,
                                views.active(),
                                units,
                                documents.document.get().stem(),
                                dialogs,
                                exports)))
                .icon("file-document-multiple-outline");
        this.page = Action.of(
                        "Export a Web Page…",
                        () -> exports.check.before(() -> PageCard.open(editor, units, dialogs, exports)))
                .icon("web");
        List<Entry> entries = new ArrayList<>(annotate.entries);
        entries.addAll(List.of(
                Entry.DIVIDER,
                Action.of("Show Rooms", tabs::showRooms),
                Action.of("Show Doors and Windows", tabs::showOpenings),
                parts,
                Action.of("Export the Parts as XLSX…", () -> tabs.exportParts("xlsx")),
                Action.of("Export the Parts as CSV…", () -> tabs.exportParts("csv")),
                Entry.DIVIDER,
                plan,
                picture,
                report,
                page));
        this.menu = Entry.menu("Hand Over", entries);
    }
}
