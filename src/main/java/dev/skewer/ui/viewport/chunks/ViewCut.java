package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.tools.OtherStoreys;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.query.ScenePicker;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a view leaves out.
 *
 * @param cut infinite if there is none
 * @param scene null unless walls fade or storeys are left out
 */
public record ViewCut(
        double cut,
        boolean plan,
        @Nullable Fading fading,
        @Nullable OtherStoreys storeys,
        @Nullable ScenePicker scene) {
    public static ViewCut of(ViewState view) {
        Fading fading = view.fading().orElse(null);
        return new ViewCut(
                view.cutOrInfinity(),
                view.isPlan(),
                fading,
                view.leftOut().orElse(null),
                fading == null && view.leftOut().isEmpty() ? null : view.state().picker());
    }

    /** Which storey an object is on changes only with its chunk, so an edit alone calls for no new cut, nor for the frames that one takes. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ViewCut same
                && cut == same.cut
                && plan == same.plan
                && Objects.equals(fading, same.fading)
                && Objects.equals(storeys, same.storeys)
                && (fading == null || Objects.equals(scene, same.scene));
    }

    @Override
    public int hashCode() {
        return Objects.hash(cut, plan, fading, storeys);
    }

    public boolean isNone() {
        return cut == Double.POSITIVE_INFINITY && fading == null && storeys == null;
    }
}
