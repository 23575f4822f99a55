package dev.skewer.formats.ifc;

import dev.skewer.base.UserError;
import dev.skewer.formats.ifc.shapes.Placements;
import dev.skewer.formats.ifc.shapes.Solids;
import dev.skewer.formats.mesh.ModelMeshBuilder;
import dev.skewer.formats.solids.Booleans;
import dev.skewer.formats.solids.Polyhedron;
import dev.skewer.formats.solids.Triangles;
import dev.skewer.formats.step.BrokenFile;
import dev.skewer.formats.step.Entity;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Role;
import dev.skewer.model.material.ModelMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Meshes the bodies of elements. Those that use the same items, and have no openings, share their meshes. For any number of threads. */
final class Bodies {
    private static final String MAPPED = "IFCMAPPEDITEM";

    /** Mapped items that nest can multiply a few faces until no heap holds them. */
    private static final int MAX_FACES = 2_000_000;

    /**
     * All of some items that has one role, in the world's axes. The mesh's lowest corner is its origin, so that it is precise at map
     * coordinates, and an element that has moved has moved as an object, however its exporter wrote that.
     */
    record Part(Role role, ModelMesh mesh, Transform elementFromMesh) {}

    /** {@code faults} say why some of it is missing. */
    record Body(List<Part> parts, List<String> faults) {}

    private record Key(List<Integer> items, Roles.Kind kind, Style style) {}

    private final Placements placements;
    private final Solids solids;
    private final Styles styles;
    private final Map<Key, Body> shared = new ConcurrentHashMap<>();

    Bodies(Placements placements, Styles styles) {
        this.placements = placements;
        this.solids = new Solids(placements);
        this.styles = styles;
    }

    Body of(Entity element, List<Entity> openings, Style material) {
        List<Entity> items = Representations.bodyOf(element);
        Roles.Kind kind = Roles.Kind.of(element.type());
        List<String> faults = new ArrayList<>();
        List<Polyhedron> cutters = items.isEmpty() ? List.of() : cuttersOf(element, openings, faults);
        List<Part> parts = new ArrayList<>();
        if (!cutters.isEmpty()) {
            List<Piece> pieces = piecesOf(items, material, faults);
            pieces.replaceAll(
                    piece -> new Piece(Booleans.difference(piece.solid().outward(), cutters), piece.style()));
            return new Body(meshed(pieces, kind), faults);
        }
        // A door's pieces are told apart by comparing them, so they stay together.
        boolean together = kind.fillsOpenings() && items.size() > 1;
        List<Entity> own = new ArrayList<>();
        for (Entity item : items) {
            if (together || !item.is(MAPPED)) {
                own.add(item);
                continue;
            }
            Body body = sharedBody(mappedItems(item), kind, styles.ofItem(item, material));
            Transform mapping = Axes.yUp(mappingOf(item));
            body.parts.forEach(part -> parts.add(new Part(part.role, part.mesh, mapping.times(part.elementFromMesh))));
            faults.addAll(body.faults);
        }
        if (!own.isEmpty()) {
            Body body = sharedBody(own, kind, material);
            parts.addAll(0, body.parts);
            faults.addAll(body.faults);
        }
        return new Body(parts, faults);
    }

    private Body sharedBody(List<Entity> items, Roles.Kind kind, Style style) {
        List<Integer> numbers = new ArrayList<>(items.size());
        items.forEach(item -> numbers.add(item.number()));
        Key key = new Key(numbers, kind, style);
        Body known = shared.get(key);
        if (known != null) {
            return known;
        }
        List<String> faults = new ArrayList<>();
        Body fresh = new Body(meshed(piecesOf(items, style, faults), kind), faults);
        return shared.computeIfAbsent(key, unused -> fresh);
    }

    private List<Polyhedron> cuttersOf(Entity element, List<Entity> openings, List<String> faults) {
        List<Polyhedron> cutters = new ArrayList<>();
        for (Entity opening : openings) {
            Transform elementFromOpening =
                    placements.ofProduct(element).inverse().times(placements.ofProduct(opening));
            for (Piece piece : piecesOf(Representations.bodyOf(opening), Style.NONE, faults)) {
                cutters.add(piece.solid().moved(elementFromOpening).outward());
            }
        }
        return cutters;
    }

    /** An item that cannot be read adds to {@code faults}. */
    List<Piece> piecesOf(List<Entity> items, Style inherited, List<String> faults) {
        List<Piece> pieces = new ArrayList<>();
        long faces = 0;
        for (Entity item : items) {
            int before = pieces.size();
            try {
                Style style = styles.ofItem(item, inherited);
                if (item.is(MAPPED)) {
                    Transform mapping = mappingOf(item);
                    for (Piece piece : piecesOf(mappedItems(item), style, faults)) {
                        pieces.add(new Piece(piece.solid().moved(mapping), piece.style()));
                    }
                } else {
                    solids.of(item).forEach(solid -> pieces.add(new Piece(solid, style)));
                }
            } catch (BrokenFile refusal) {
                throw refusal;
            } catch (IllegalArgumentException fault) {
                faults.add(String.valueOf(UserError.at(item.place(), fault).getMessage()));
            }
            for (Piece piece : pieces.subList(before, pieces.size())) {
                faces += piece.solid().faces().size();
            }
            if (faces > MAX_FACES) {
                throw new BrokenFile(item.place(), "one element has more than the limit of 2,000,000 faces");
            }
        }
        return pieces;
    }

    private static List<Entity> mappedItems(Entity item) {
        return item.get(0).entity().get(1).entity().get(3).entities();
    }

    private Transform mappingOf(Entity item) {
        return placements
                .operator(item.get(1))
                .times(placements.axes(item.get(0).entity().get(0)));
    }

    private static List<Part> meshed(List<Piece> pieces, Roles.Kind kind) {
        pieces.removeIf(piece -> piece.solid().faces().isEmpty());
        List<Role> roles = Roles.of(kind, pieces);
        List<Part> parts = new ArrayList<>();
        for (Role role : Role.values()) {
            List<Piece> alike = new ArrayList<>();
            Bounds bounds = Bounds.EMPTY;
            for (int i = 0; i < pieces.size(); i++) {
                if (roles.get(i) == role) {
                    alike.add(pieces.get(i));
                    bounds = bounds.union(pieces.get(i).solid().bounds());
                }
            }
            if (!alike.isEmpty()) {
                Vec3 origin = Axes.yUp(bounds.min()).min(Axes.yUp(bounds.max()));
                ModelMeshBuilder mesh = new ModelMeshBuilder();
                for (Piece piece : alike) {
                    mesh.use(piece.style().material(role));
                    Triangles.add(piece.solid(), corner -> Axes.yUp(corner).minus(origin), mesh);
                }
                if (mesh.triangleCount() > 0) {
                    parts.add(new Part(role, mesh.build(), Transform.translation(origin)));
                }
            }
        }
        return parts;
    }
}
