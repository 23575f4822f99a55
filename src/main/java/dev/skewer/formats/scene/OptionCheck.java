package dev.skewer.formats.scene;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Alternatives;
import dev.skewer.model.document.Scene;
import org.jspecify.annotations.Nullable;

/** Refuses a file in which something would exist in no option. */
final class OptionCheck {
    private OptionCheck() {}

    /** {@code whole} has the things of all options. */
    static void require(Scene whole) {
        Alternatives options = whole.alternatives();
        requireListed("the scene's current option", options.current(), options);
        require(whole.objects(), options);
        whole.objects().components().all().forEach(component -> require(component.objects(), options));
        whole.probes().forEach(probe -> requireListed("probe " + Messages.quote(probe.id()), probe.option(), options));
        whole.drawings()
                .forEach(
                        drawing -> requireListed("drawing " + Messages.quote(drawing.id()), drawing.option(), options));
        whole.labels().forEach(label -> requireListed("label " + Messages.quote(label.id()), label.option(), options));
    }

    private static void require(Hierarchy objects, Alternatives options) {
        objects.forEach(placed -> {
            String own = placed.object().option();
            if (own != null) {
                String place = "object " + Messages.quote(placed.id());
                requireListed(place, own, options);
                String inherited = objects.optionOf(placed.parent());
                if (inherited != null && !inherited.equals(own)) {
                    throw new UserError(
                            place,
                            "its option is " + Messages.quote(own) + ", but it is inside something of the option "
                                    + Messages.quote(inherited));
                }
            }
        });
    }

    private static void requireListed(String place, @Nullable String option, Alternatives options) {
        try {
            if (option != null) {
                options.get(option);
            }
        } catch (UserError unknown) {
            throw UserError.at(place, unknown);
        }
    }
}
