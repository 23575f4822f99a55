package dev.skewer.formats.ifc.shapes;

import dev.skewer.geometry.Vec3;

/** A surface over two parameters, which are a vector's x and y. A step of 1 in either turns it about as far as a chord of an arc does. */
interface Surface {
    Vec3 at(Vec3 parameters);

    /** Those of the nearest point. */
    Vec3 parametersOf(Vec3 point);

    /** After how much each parameter comes round again; 0 for one that does not. */
    Vec3 periods();

    /** Whether all values of the first parameter give this point, as at the tip of a cone. */
    default boolean isPole(Vec3 parameters) {
        return at(parameters).distanceTo(at(parameters.plus(Vec3.X))) < 1e-7;
    }

    /** The greatest value of the second parameter, which starts at 0. */
    double height();

    default Vec3 normalNear(Vec3 point) {
        Vec3 here = parametersOf(point);
        Vec3 alongU = at(here.plus(Vec3.X.times(1e-4))).minus(at(here.minus(Vec3.X.times(1e-4))));
        Vec3 alongV = at(here.plus(Vec3.Y.times(1e-4))).minus(at(here.minus(Vec3.Y.times(1e-4))));
        return alongU.cross(alongV).normalized();
    }
}
