package dev.skewer.scene.probes;

import dev.skewer.building.PlanPoint;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How wide is the widest upright cylinder, spanning these heights, that can slide from one point to the other? */
public record Route(
        PlanPoint from,
        PlanPoint to,
        Heights heights,
        @Nullable Double atLeast) implements Question {
    static final ProbeSchema<Route> SCHEMA = new ProbeSchema<>(
            Route.class,
            new Route(new PlanPoint(0, 0), new PlanPoint(0, 0), new Heights(0, 1), null),
            List.of(
                    new ProbeField<>(
                            "from",
                            "From",
                            Route::from,
                            (old, from) -> new Route(from, old.to, old.heights, old.atLeast),
                            ProbeField.Visitor::planPoint),
                    new ProbeField<>(
                            "to",
                            "To",
                            Route::to,
                            (old, to) -> new Route(old.from, to, old.heights, old.atLeast),
                            ProbeField.Visitor::planPoint),
                    new ProbeField<>(
                            "heights",
                            "",
                            Route::heights,
                            (old, heights) -> new Route(old.from, old.to, heights, old.atLeast),
                            ProbeField.Visitor::heights),
                    ProbeField.leastLength(
                            route -> Optional.ofNullable(route.atLeast),
                            (old, least) -> new Route(old.from, old.to, old.heights, least.orElse(null)))));

    /** The bottom and the top of the load. */
    public record Heights(double low, double high) {
        public Heights {
            if (!(low < high)) {
                throw new IllegalArgumentException("the top must lie above the bottom");
            }
        }
    }

    @Override
    public ProbeKind kind() {
        return ProbeKind.ROUTE;
    }

    @Override
    public List<String> references() {
        return List.of();
    }

    @Override
    public boolean isRule() {
        return atLeast != null;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.route(this);
    }
}
