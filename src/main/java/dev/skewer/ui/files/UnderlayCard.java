package dev.skewer.ui.files;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Unit;
import dev.skewer.editing.tools.Units;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.formats.raster.PageSize;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayPlacement;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.locationtech.jts.geom.Envelope;

/** Asks how large a drawing or a scan is and where it lies, and shows the size that results. */
public final class UnderlayCard {

    /** Farther than this from the origin, in metres, a drawing is in map coordinates. */
    private static final double FAR = 1000;

    final BooleanProperty valid = new SimpleBooleanProperty(true);

    private final List<Page> pages;
    private final Optional<Unit> stated;
    private final double firstScale;
    private final List<String> warnings;
    private final Units units;

    @FXML
    private ChoiceBox<Unit> unit;

    @FXML
    private ChoiceBox<Integer> page;

    @FXML
    private Label amountTitle;

    @FXML
    private TextField amount;

    @FXML
    private TextField height;

    @FXML
    private CheckBox toOrigin;

    @FXML
    private Label size;

    @FXML
    private Label note;

    @FXML
    private Label leftOut;

    /** What settles a page's size. */
    private enum Kind {
        UNIT,
        SCALE,
        WIDTH
    }

    /** {@code paperUnit} is in metres, and is for a page that is given its scale. */
    private record Page(Kind kind, Envelope extents, double paperUnit) {
        static Page of(PageSize size) {
            return new Page(
                    size.paperUnit().isPresent() ? Kind.SCALE : Kind.WIDTH,
                    new Envelope(0, size.width(), 0, size.height()),
                    size.paperUnit().orElse(0));
        }
    }

    private UnderlayCard(
            List<Page> pages, Optional<Unit> stated, double firstScale, List<String> warnings, Units units) {
        this.warnings = warnings;
        this.pages = pages;
        this.stated = stated;
        this.firstScale = firstScale;
        this.units = units;
    }

    /** For a DXF. {@code given} is the unit that the user has named already. */
    static UnderlayCard of(UnderlayFiles.Original original, Optional<Unit> given, Units units) {
        Underlay underlay = original.underlay();
        return new UnderlayCard(
                List.of(new Page(Kind.UNIT, underlay.extents(), 0)),
                original.unit(),
                given.map(Unit::factor).orElse(underlay.placement().scale()),
                original.warnings(),
                units);
    }

    /** For a PDF or a picture. */
    static UnderlayCard ofPages(List<PageSize> pages, Units units) {
        return new UnderlayCard(pages.stream().map(Page::of).toList(), Optional.empty(), 1, List.of(), units);
    }

    @FXML
    void initialize() {
        Bind.choices(
                page,
                IntStream.rangeClosed(1, pages.size()).boxed().toList(),
                number -> number + " of " + pages.size());
        page.setValue(1);
        Unit first = Unit.LENGTHS.values().stream()
                .filter(each -> each.factor() == firstScale)
                .findAny()
                .orElse(Unit.METRE);
        Bind.choices(
                unit,
                Stream.of(Unit.DEFAULT_LENGTHS.stream(), stated.stream(), Stream.of(first))
                        .flatMap(units -> units)
                        .distinct()
                        .toList(),
                each -> each.title() + (stated.equals(Optional.of(each)) ? " (as the file says)" : "") + ": "
                        + units.get().format(extents().getWidth() * each.factor()) + " wide");
        unit.setValue(first);
        Bind.shown(unit.getParent(), kind() == Kind.UNIT);
        Bind.shown(page.getParent(), pages.size() > 1);
        Bind.shown(amount.getParent(), kind() != Kind.UNIT);
        askForAmount();
        page.valueProperty().addListener((property, before, after) -> {
            if (pages.get(before - 1).kind != kind()) {
                askForAmount();
            }
        });
        height.setText(units.lengths().format(0));
        toOrigin.setSelected(true);
        leftOut.setText(warnings.stream().map(warning -> "Warning: " + warning).collect(Collectors.joining("\n")));
        Bind.shown(leftOut, !warnings.isEmpty());
        Stream.of(
                        unit.valueProperty(),
                        page.valueProperty(),
                        amount.textProperty(),
                        height.textProperty(),
                        toOrigin.selectedProperty())
                .forEach(property -> property.addListener((Observable changed) -> refresh()));
        refresh();
    }

    private void askForAmount() {
        amountTitle.setText(kind() == Kind.SCALE ? "Drawn at 1 :" : "The picture's width");
        amount.setAccessibleText(amountTitle.getText());
        amount.setText(
                kind() == Kind.SCALE
                        ? Decimals.exact(UnderlayFiles.DEFAULT_SCALE)
                        : units.lengths().format(UnderlayFiles.DEFAULT_WIDTH));
    }

    int page() {
        return page.getValue();
    }

    /** Refuses a field that holds no usable number. */
    UnderlayPlacement chosen() {
        double scale = scale();
        PlanPoint corner = isFar(scale) && toOrigin.isSelected()
                // By whole metres, so that map coordinates are easily worked out again.
                ? new PlanPoint(
                        -Math.floor(extents().getMinX() * scale),
                        Math.floor(extents().getMinY() * scale))
                : new PlanPoint(0, 0);
        return new UnderlayPlacement(
                corner.at(units.lengths().parse(height.getText()).applyAsDouble(0)), 0, scale);
    }

    private Envelope extents() {
        return pages.get(page() - 1).extents;
    }

    private Kind kind() {
        return pages.get(page() - 1).kind;
    }

    private double scale() {
        return switch (kind()) {
            case UNIT -> unit.getValue().factor();
            case SCALE ->
                positive(Quantity.NUMBER, amount.getText().replaceFirst("^\\s*1\\s*:", ""))
                        * pages.get(page() - 1).paperUnit;
            case WIDTH ->
                positive(units.lengths(), amount.getText()) / extents().getWidth();
        };
    }

    private static double positive(Quantity quantity, String text) {
        double value = quantity.parse(text).applyAsDouble(0);
        if (!(value > 0)) {
            throw new UserError("The size must be greater than 0");
        }
        return value;
    }

    private double distanceFromOrigin(double scale) {
        return extents().distance(new Envelope(0, 0, 0, 0)) * scale;
    }

    private boolean isFar(double scale) {
        return distanceFromOrigin(scale) > FAR;
    }

    private void refresh() {
        try {
            double scale = chosen().scale();
            LengthUnit shownIn = units.get();
            size.setText(shownIn.format(extents().getWidth() * scale) + " × "
                    + shownIn.format(extents().getHeight() * scale));
            toOrigin.setText(
                    "Move it to the origin, from " + Decimals.upTo(distanceFromOrigin(scale) / 1000, 1) + " km away");
            Bind.shown(toOrigin, isFar(scale));
            note.setText(advice());
            valid.set(true);
        } catch (UserError refusal) {
            refuse(refusal.reason());
        } catch (IllegalArgumentException beyondLimits) {
            refuse("That size is out of range");
        }
    }

    private void refuse(String reason) {
        size.setText("");
        note.setText(reason);
        valid.set(false);
    }

    private String advice() {
        if (kind() != Kind.UNIT) {
            return "A guess will do. Afterwards press I, click two points and type their true distance.";
        }
        if (!UnderlayFiles.isLikely(extents(), unit.getValue())) {
            return "That is an unlikely size for a building. Files often state the wrong unit; try another.";
        }
        return stated.isEmpty() ? "The file states no unit. Check the size." : "";
    }
}
