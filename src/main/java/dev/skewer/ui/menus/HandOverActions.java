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

/** The File menu's ways to hand a job over. */
public final class HandOverActions {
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
            InspectorTabs tabs) {

        this.plan = Action.of(
                        "Export a Plan…",
                        () -> exports.unlessModelsAreMissing(() -> PlanCard.open(editor, units, dialogs, exports)))
                .icon("printer-outline");
        this.picture = Action.of(
                        "Export a Picture…",
                        () -> exports.unlessModelsAreMissing(() -> PictureCard.open(editor, views, dialogs, exports)))
                .icon("image-outline");
        this.parts = Action.of("Show Parts", tabs::showParts).keys("Alt+4").icon("table");
        this.report = Action.of(
                        "Export a Report…",
                        () -> exports.unlessModelsAreMissing(() -> ReportCard.open(
                                editor,
                                views.active(),
                                units,
                                documents.document.get().stem(),
                                dialogs,
                                exports)))
                .icon("file-document-multiple-outline");
        this.menu = Entry.menu(
                "Hand Over",
                plan,
                picture,
                Action.of("Show Rooms", tabs::showRooms),
                Action.of("Show Doors and Windows", tabs::showOpenings),
                parts,
                Action.of("Export the Parts as XLSX…", () -> tabs.exportParts("xlsx")),
                Action.of("Export the Parts as CSV…", () -> tabs.exportParts("csv")),
                report,
                Action.of(
                                "Export a Web Page…",
                                () -> exports.unlessModelsAreMissing(
                                        () -> PageCard.open(editor, units, dialogs, exports)))
                        .icon("web"));
    }
}
