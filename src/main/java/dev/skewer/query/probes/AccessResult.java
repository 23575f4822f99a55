package dev.skewer.query.probes;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Access;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.routes.Bay;
import dev.skewer.query.routes.BayAccess;
import dev.skewer.query.routes.BayAccess.Stop;
import dev.skewer.query.routes.BayAccess.Unreached;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The bays that a truck cannot get to.
 *
 * @param bays how many it was to get to
 * @param elsewhere how many were left out, since they are on other storeys than the one that the rule names
 */
public record AccessResult(Access question, int bays, int elsewhere, List<Unreached> unreached) implements ProbeResult {
    private static final int MAX_NAMED = 2;

    /** Bays that the same gap keeps the truck from, or that have equally little room before them. */
    public record Cause(Stop first, int bays) {}

    static AccessResult of(Access question, Inquiry inquiry) {
        Hierarchy objects = inquiry.picker().objects();
        for (String id : question.of()) {
            if (objects.components().find(id).isEmpty()) {
                throw new UserError("no component has the id " + Messages.quote(id));
            }
        }
        List<Bay> all = Bay.allOf(question.of().isEmpty() ? Bay.racking(objects.components()) : question.of(), objects);
        List<Bay> bays = onStorey(all, question.storey(), objects);
        inquiry.requireAllModels();
        if (bays.isEmpty()) {
            throw new Subjects.Untestable("there is no bay to get to: "
                    + (question.of().isEmpty() ? "no racking" : "no instance of " + String.join(" or ", question.of()))
                    + " is shown" + (all.isEmpty() ? "" : " on this storey"));
        }
        return new AccessResult(
                question,
                bays.size(),
                all.size() - bays.size(),
                BayAccess.unreached(question, bays, inquiry.picker(), inquiry.progress()));
    }

    private static List<Bay> onStorey(List<Bay> bays, @Nullable String id, Hierarchy objects) {
        if (id == null) {
            return bays;
        }
        Storeys storeys = Storeys.of(objects);
        Storey storey = storeys.get(id);
        return bays.stream()
                .filter(bay -> storeys.of(objects.get(bay.id())).equals(storey))
                .toList();
    }

    /** The one that costs the most bays first. */
    public List<Cause> causes() {
        Map<Object, Cause> causes = new LinkedHashMap<>();
        for (Unreached one : unreached) {
            Stop stop = one.stop();
            causes.merge(
                    stop.place() == BayAccess.Place.BAY ? Math.round(1000 * stop.width()) : stop,
                    new Cause(stop, 1),
                    (known, more) -> new Cause(known.first, known.bays + 1));
        }
        return causes.values().stream()
                .sorted(Comparator.comparingInt(cause -> -cause.bays))
                .toList();
    }

    /** A few words for a drawing. */
    public String caption() {
        String all = Decimals.count(bays, "bay");
        return ok() ? all + ", all reached" : Decimals.count(unreached.size()) + " of " + all + " unreached";
    }

    /** A few words on a stop, without its objects. */
    public static String captionOf(Stop stop, DoubleFunction<String> length) {
        String room = stop.width() == 0 ? "no room" : "room for " + length.apply(stop.width());
        return switch (stop.place()) {
            case START -> room + " at the start";
            case WAY -> stop.width() == 0 ? "no way in" : "a gap " + length.apply(stop.width()) + " wide";
            case BAY -> room + " in front";
        };
    }

    @Override
    public Double value() {
        return (double) unreached.size();
    }

    @Override
    public boolean ok() {
        return unreached.isEmpty();
    }

    @Override
    public Words forCommand() {
        return words(length -> Decimals.metres(length) + " m", id -> id);
    }

    @Override
    public Words forWindow(Scene scene, LengthUnit unit) {
        return words(unit::format, id -> Subjects.nameOf(id, scene));
    }

    private Words words(DoubleFunction<String> length, UnaryOperator<String> nameOf) {
        List<Cause> causes = causes();
        List<String> remarks = new ArrayList<>(List.of(
                "of " + Decimals.count(bays, "bay") + ", for an aisle width of " + length.apply(question.width())));
        for (Cause cause : causes.subList(0, Math.min(MAX_NAMED, causes.size()))) {
            List<String> objects = cause.first.objects();
            remarks.add(Decimals.count(cause.bays) + " with " + captionOf(cause.first, length)
                    + (objects.isEmpty()
                            ? ""
                            : objects.stream().map(nameOf).collect(Collectors.joining(" and ", ", at ", ""))));
        }
        if (causes.size() > MAX_NAMED) {
            remarks.add(Decimals.count(causes.size() - MAX_NAMED, "more cause"));
        }
        if (elsewhere > 0) {
            remarks.add(Decimals.count(elsewhere) + " on other storeys not checked");
        }
        return new Words(Decimals.count(unreached.size()) + " unreached", String.join("; ", remarks));
    }

    @Override
    public Map<String, Object> jsonValues() {
        return Map.of("unreached", unreached.stream().map(one -> one.bay().id()).toList());
    }
}
