package dev.skewer.ui.viewport.chunks;

import dev.skewer.editing.tools.OtherStoreys;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.SectionLine;
import dev.skewer.query.ScenePicker;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a view leaves out.
 *
 * @param cut infinite if there is none
 * @param section in place of that level cut. Only rays can draw it
 * @param scene null unless walls fade or storeys are left out
 */
public record ViewCut(
        double cut,
        @Nullable SectionLine section,
        boolean plan,
        @Nullable Fading fading,
        @Nullable OtherStoreys storeys,
        @Nullable ScenePicker scene) {
    public static ViewCut of(ViewState view) {
        Fading fading = view.fading().orElse(null);
        return new ViewCut(
                view.cutOrInfinity(),
                view.section.get().orElse(null),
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
                && Objects.equals(section, same.section)
                && plan == same.plan
                && Objects.equals(fading, same.fading)
                && Objects.equals(storeys, same.storeys)
                && (fading == null || Objects.equals(scene, same.scene));
    }

    @Override
    public int hashCode() {
        return Objects.hash(cut, section, plan, fading, storeys);
    }

    /** Its normal points to what is left out. A level one's offset may be infinite. */
    public Plane plane() {
        return section == null ? new Plane(Vec3.Y, cut) : section.plane();
    }

    public boolean isNone() {
        return cut == Double.POSITIVE_INFINITY && fading == null && storeys == null;
    }
}
