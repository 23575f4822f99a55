package dev.skewer.analysis.probes;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.scene.Form;
import java.util.List;
import java.util.Optional;

/** A missing model may have any shape and size, so its stand-in proves nothing about what it would block or touch. */
public final class MissingModels {
    private MissingModels() {}

    /** The drawn objects whose model is missing, in file order. */
    public static List<String> in(ScenePicker picker) {
        return picker.standIns().stream().sorted(picker.objects().fileOrder()).toList();
    }

    /** Says which file an object lacks. */
    public static String describe(ScenePicker picker, String id) {
        return "the model \"" + picker.objects().get(id).form().missingSource().orElseThrow() + "\" of \"" + id + "\" is missing"; }

    /** The result to give in place of one that these missing models could change; empty if there are none. */
    static Optional<ProbeResult> doubt(ScenePicker picker, List<String> ids) {
        return ids.stream()
                .findFirst()
                .map(id -> new Unanswered(
                        describe(picker, id) + (ids.size() > 1 ? ", and " + (ids.size() - 1) + " more" : ""), true));
    }
}
