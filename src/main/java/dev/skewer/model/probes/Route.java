package dev.skewer.model.probes;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.storeys.Storeys;
import org.jspecify.annotations.Nullable;

/** How wide is the widest upright cylinder, spanning these heights, that can slide from one point to the other? */
public record Route(
        PlanPoint from,
        PlanPoint to,
        Heights heights,
        @Nullable Double atLeast,
        @Nullable String storey) implements Question {
    static final Schema<Route> SCHEMA = new Schema<>(
            Route.class,
            Field.of("from", "From", PlanPoint.TYPE, Route::from),
            Field.of("to", "To", PlanPoint.TYPE, Route::to),
            Field.of("heights", "Heights", Heights.TYPE, Route::heights),
            Field.atLeast(FieldType.LENGTH, Route::atLeast),
            Field.of("storey", "Storey", FieldType.STOREY, Route::storey).optional());

    /** The bottom and the top of the load. */
    public record Heights(double low, double high) {
        public static final FieldType<Heights> TYPE = new FieldType.Plain<>("heights");

        public Heights {
            if (!(low < high)) {
                throw new UserError("the top must lie above the bottom");
            }
        }

        public Heights raised(double rise) {
            return rise == 0 ? this : new Heights(Rounding.tidy(low + rise), Rounding.tidy(high + rise));
        }

        /** In the world, if they count from this storey's floor. */
        public Heights over(@Nullable String storey, Hierarchy objects) {
            return raised(Storeys.floorOf(storey, objects));
        }
    }

    /** Its heights in the world. Its own count from its storey's floor, if it names one. */
    public Heights levels(Hierarchy objects) {
        return heights.over(storey, objects);
    }

    @Override
    public boolean isRule() {
        return atLeast != null;
    }
}
