package dev.skewer.model.document;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A scene's options.
 *
 * @param current the id of the one that the scene shows; null only if there are none
 * @param aside what the others have, and it has not
 */
public record Alternatives(List<Option> all, @Nullable String current, SetAside aside) {
    public static final Alternatives NONE = new Alternatives(List.of(), null, SetAside.NOTHING);

    public Alternatives {
        all = List.copyOf(all);
        current = current == null && !all.isEmpty() ? all.get(0).id() : current;
    }

    public Optional<Option> find(@Nullable String id) {
        return all.stream().filter(option -> option.id().equals(id)).findFirst();
    }

    /** If none has this id, the refusal lists those there are. */
    public Option get(String id) {
        return find(id).orElseThrow(() -> new UserError("no option has the id " + Messages.quote(id)
                + (all.isEmpty()
                        ? "; the scene has no options"
                        : "; there are "
                                + Messages.quoteSome(
                                        all.stream().map(Option::id).toList()))));
    }

    /** Whether something in this option, or in none, is absent from the current one. */
    public boolean excludes(@Nullable String option) {
        return option != null && !option.equals(current);
    }

    public Alternatives withAll(List<Option> options) {
        return new Alternatives(options, current, aside);
    }

    public Alternatives withAside(SetAside other) {
        return new Alternatives(all, current, other);
    }

    /** For a scene that has nothing set aside. */
    public Alternatives at(@Nullable String option) {
        return new Alternatives(all, option, aside);
    }
}
