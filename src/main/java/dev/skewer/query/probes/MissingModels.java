package dev.skewer.query.probes;

import dev.skewer.model.Form;
import dev.skewer.query.ScenePicker;
import java.util.List;

/** A missing model may have any shape and size, so its stand-in proves nothing about what it would block or touch. */
public final class MissingModels {
    private MissingModels() {}

    /** The drawn objects whose model is missing, in file order. */
    public static List<String> in(ScenePicker picker) {
        return picker.standIns().stream().sorted(picker.objects().fileOrder()).toList();
    }

    /** Says which file an object lacks. */
    public static String describe(ScenePicker picker, String id) {
        if (picker.objects().get(id).form() instanceof Form.Model model && model.fault() != null) {
            return model.fault();
        }
        return "the model \"" + picker.objects().get(id).form().missingSource().orElseThrow() + "\" of \"" + id
                + "\" is missing";
    }
}
