package dev.skewer.ui.catalogue;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Threads;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Unit;
import dev.skewer.editing.catalogue.CatalogueItem;
import dev.skewer.editing.catalogue.FolderListing;
import dev.skewer.editing.catalogue.KitFolder;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks for a folder's unit, up axis and scale, and shows the sizes that a few of its files then have. */
public final class FolderCard {

    private static final int EXAMPLES = 3;
    private static final int MAX_TRIED = 8;

    final BooleanProperty valid = new SimpleBooleanProperty(true);

    private final KitFolder start;
    private final LengthUnit shownIn;
    private final LatestJob<String> measuring;
    private KitFolder chosen;

    @FXML
    private ChoiceBox<Optional<Unit>> unit;

    @FXML
    private ChoiceBox<Optional<Axis>> up;

    @FXML
    private TextField scale;

    @FXML
    private Label sizes;

    FolderCard(KitFolder start, Threads threads, LengthUnit shownIn) {
        this.start = start;
        this.chosen = start;
        this.shownIn = shownIn;
        this.measuring = new LatestJob<>(threads, this::showSizes, threads::alert);
    }

    @FXML
    void initialize() {
        Bind.choices(unit, choices(Unit.DEFAULT_LENGTHS, start.unit()), choice -> choice.map(Unit::title)
                .orElse("As each file says, or metres"));
        Bind.choices(up, choices(List.of(Axis.Y, Axis.Z), start.up()), choice -> choice.map(Axis::name)
                .orElse("As each file says, or Y"));
        unit.setValue(start.unit());
        up.setValue(start.up());
        scale.setText(Decimals.exact(start.scale()));
        Bind.selectAllOnFirstPress(scale);
        Stream.<Observable>of(unit.valueProperty(), up.valueProperty(), scale.textProperty())
                .forEach(value -> value.addListener(changed -> read()));
        read();
    }

    KitFolder chosen() {
        return chosen;
    }

    private static <T> List<Optional<T>> choices(List<T> usual, Optional<T> current) {
        return Stream.concat(
                        Stream.of(Optional.<T>empty()),
                        Stream.concat(usual.stream(), current.stream())
                                .distinct()
                                .map(Optional::of))
                .toList();
    }

    private void read() {
        try {
            double factor = Quantity.NUMBER.parse(scale.getText()).applyAsDouble(start.scale());
            if (!KitFolder.allowsScale(factor)) {
                throw new UserError("It must be from a millionth to a million");
            }
            KitFolder folder = new KitFolder(start.path(), unit.getValue(), up.getValue(), factor);
            chosen = folder;
            valid.set(true);
            measuring.request(progress -> describe(folder, progress));
        } catch (UserError refusal) {
            valid.set(false);
            sizes.setText("Scale: " + refusal.reason());
        }
        Bind.state(scale, "invalid", !valid.get());
    }

    private void showSizes(String text) {
        if (valid.get()) {
            sizes.setText(text);
        }
    }

    private String describe(KitFolder folder, Progress progress) {
        FolderListing listing = FolderListing.of(folder, progress);
        String examples = listing.items().stream()
                .filter(item -> item.source().isQuickToLoad())
                .limit(MAX_TRIED)
                .flatMap(item ->
                        sizeOf(item, progress).map(size -> item.name() + ": " + Tile.describe(size, shownIn)).stream())
                .limit(EXAMPLES)
                .collect(Collectors.joining("\n"));
        return listing.items().isEmpty()
                ? listing.note()
                : Decimals.count(listing.items().size(), "file") + (examples.isEmpty() ? "" : ", such as\n" + examples);
    }

    private static Optional<Vec3> sizeOf(CatalogueItem item, Progress progress) {
        try {
            return Optional.of(item.source().load(progress).scene().bounds().size());
        } catch (UserError broken) {
            // Its tile will say why.
            return Optional.empty();
        }
    }
}
