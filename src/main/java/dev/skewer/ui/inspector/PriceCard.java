package dev.skewer.ui.inspector;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.PriceEdits;
import dev.skewer.model.document.Price;
import dev.skewer.output.parts.Money;
import dev.skewer.output.parts.PartRow;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks for the price and the article number of one row of the parts list. */
public final class PriceCard {
    private final PartRow row;

    @FXML
    private TextField amount;

    @FXML
    private ChoiceBox<Price.Per> per;

    @FXML
    private TextField currency;

    @FXML
    private TextField article;

    @FXML
    private Label scope;

    @FXML
    private Label problem;

    private PriceCard(PartRow row) {
        this.row = row;
    }

    static void open(PartRow row, Editor editor, Dialogs dialogs) {
        PriceCard card = new PriceCard(row);
        Parent content = Fxml.load("price", card);
        card.currency.setText(editor.state().committed().scene().prices().currency());
        dialogs.show(
                "Price of " + row.stem(),
                content,
                Dialogs.Choice.usual(
                                "Set",
                                () -> editor.edit(
                                        "Set a Price",
                                        PriceEdits.set(
                                                row.price(),
                                                card.typed(),
                                                card.currency.getText().strip())))
                        .enabledWhile(card.problem.textProperty().map(String::isEmpty)),
                Dialogs.Choice.CANCEL);
        card.amount.requestFocus();
        card.amount.selectAll();
    }

    @FXML
    void initialize() {
        Price old = row.price();
        Bind.choices(per, row.priceUnits(), Price.Per::title);
        per.setValue(old != null ? old.per() : row.area() != null ? Price.Per.M2 : Price.Per.PIECE);
        amount.setText(old == null || old.amount() == null ? "" : Decimals.exact(old.amount()));
        article.setText(row.article());
        InvalidationListener check = changed -> check();
        amount.textProperty().addListener(check);
        per.valueProperty().addListener(check);
        check();
    }

    private Price typed() {
        return row.pricedAt(
                amount.getText().isBlank() ? null : Money.parse(amount.getText()),
                per.getValue(),
                article.getText().strip());
    }

    private void check() {
        try {
            Price price = typed();
            problem.setText("");
            scope.setText(
                    price.component() != null
                            ? "For each instance, with all that is in it."
                            : "For all that are called “" + row.stem() + "”"
                                    + (price.size() == null ? "." : " and have this size."));
        } catch (UserError refusal) {
            problem.setText(refusal.reason());
        }
        problem.setVisible(!problem.getText().isEmpty());
    }
}
