package dev.skewer.ui.properties;

import dev.skewer.base.units.Quantity;
import dev.skewer.editing.catalogue.Parameter;
import dev.skewer.editing.catalogue.ParameterEdits;
import dev.skewer.editing.catalogue.Recipe;
import java.util.List;

/** The rows for the few numbers from which racking, shelving or stairs are built. */
final class ParameterRows {
    private static final double LENGTH_STEP = 0.01;
    private static final double COUNT_STEP = 0.05;

    private ParameterRows() {}

    static List<Row<?>> of(RowContext context, Recipe recipe) {
        return recipe.parameters().stream()
                .<Row<?>>map(parameter -> parameter.kind() == Parameter.Kind.FLAG
                        ? flag(context, recipe, parameter)
                        : row(context, recipe, parameter))
                .toList();
    }

    private static FlagRow flag(RowContext context, Recipe recipe, Parameter parameter) {
        return new FlagRow(
                context,
                parameter.title(),
                snapshot -> ParameterEdits.values(snapshot, recipe, parameter).map(value -> value != 0),
                on -> ParameterEdits.change(
                        recipe, parameter, old -> on ? 1 : 0, context.units().get()));
    }

    private static NumberRow row(RowContext context, Recipe recipe, Parameter parameter) {
        NumberRow row = new NumberRow(
                context,
                parameter.title(),
                parameter.isCount() ? () -> Quantity.NUMBER : context.units()::lengths,
                parameter.isCount() ? COUNT_STEP : LENGTH_STEP,
                snapshot -> ParameterEdits.values(snapshot, recipe, parameter),
                change -> ParameterEdits.change(
                        recipe, parameter, change, context.units().get()));
        row.scrubTo(parameter::nearest);
        return row;
    }
}
