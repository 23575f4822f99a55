"""Exports scenes as IFC, validates each file with IfcOpenShell, and casts rays at its meshes and at the scene.

Usage: python check_ifc.py LAUNCHER SCENE...
"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import ifcopenshell
import ifcopenshell.geom
import ifcopenshell.validate
import numpy as np

RAYS = 3000
TOLERANCE = 0.005


def skewer(*words):
    return subprocess.run([sys.argv[1], *map(str, words)], check=True, stdout=subprocess.PIPE, text=True).stdout


def faults_of(file):
    log = ifcopenshell.validate.json_logger()
    ifcopenshell.validate.validate(str(file), log, express_rules=True)
    return [f"{fault.get('instance')}: {fault['message']}" for fault in log.statements]


def meshes_of(file):
    """The triangles of each element that a ray can meet, in the scene's axes."""
    model = ifcopenshell.open(file)
    settings = ifcopenshell.geom.settings()
    for element in model.by_type("IfcElement"):
        if element.Representation and not element.is_a("IfcOpeningElement"):
            body = next(one for one in element.Representation.Representations if one.RepresentationIdentifier == "Body")
            shape = ifcopenshell.geom.create_shape(settings, element, body)
            matrix = np.reshape(shape.transformation.matrix, (4, 4))
            points = np.reshape(shape.geometry.verts, (-1, 3)) @ matrix[:3, :3] + matrix[3, :3]
            yield (points[:, [0, 2, 1]] * [1, 1, -1])[np.reshape(shape.geometry.faces, (-1, 3))]


def nearest(meshes, origins, directions):
    best = np.full(len(origins), np.inf)
    for mesh in meshes:
        ends = (np.stack([mesh.min((0, 1)) - TOLERANCE, mesh.max((0, 1)) + TOLERANCE])[:, None] - origins) / directions
        a, ab, ac = mesh[:, 0], mesh[:, 1] - mesh[:, 0], mesh[:, 2] - mesh[:, 0]
        for ray in np.flatnonzero(ends.min(0).max(1).clip(0) <= ends.max(0).min(1)):
            p, offset = np.cross(directions[ray], ac), origins[ray] - a
            q = np.cross(offset, ab)
            u, v, t = np.stack([(offset * p).sum(1), q @ directions[ray], (ac * q).sum(1)]) / (ab * p).sum(1)
            best[ray] = t[(u >= 0) & (v >= 0) & (u + v <= 1) & (t >= 0)].min(initial=best[ray])
    return best


def our_distances(scene, rays, folder):
    np.savetxt(folder / "rays.csv", rays, delimiter=",")
    answers = map(json.loads, skewer("pick", scene, "--rays", folder / "rays.csv", "--json").splitlines())
    return np.array([next((hit["distance"] for hit in one["hits"] if hit.get("role") != "zone"), np.inf) for one in answers])


def check(scene, folder):
    file = folder / "out.ifc"
    skewer("convert", scene, file)
    faults = faults_of(file)
    meshes = list(meshes_of(file))
    random = np.random.default_rng(1)
    bounds = json.loads(skewer("info", scene, "--json"))["bounds"]
    origins = random.uniform(np.array(bounds["min"]) - 1, np.array(bounds["max"]) + 1, (RAYS, 3))
    # Each ray aims at some element, or most would meet only the floor.
    targets = [random.dirichlet([1, 1, 1]) @ random.choice(meshes[random.integers(len(meshes))]) for _ in range(RAYS)]
    directions = targets + random.normal(0, 0.1, (RAYS, 3)) - origins
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    ours = our_distances(scene, np.hstack([origins, directions]), folder)
    theirs = nearest(meshes, origins, directions)
    differing = np.flatnonzero(~np.isclose(ours, theirs, rtol=0, atol=TOLERANCE))
    for ray in differing:
        # A ray that grazes a face or an edge is right if its distance lies among those of its neighbours.
        shifts = TOLERANCE * np.vstack([np.eye(3), -np.eye(3), random.uniform(-0.57, 0.57, (40, 3))])
        around = nearest(meshes, origins[ray] + shifts, np.tile(directions[ray], (len(shifts), 1)))
        if not around.min() - TOLERANCE <= ours[ray] <= around.max() + TOLERANCE:
            faults.append(f"ray {origins[ray].tolist()} {directions[ray].tolist()}: {ours[ray]}, against {theirs[ray]}")
    print(f"{scene}: {len(meshes)} elements, {RAYS - len(differing)} of {RAYS} rays within 5 mm, {len(faults)} faults")
    for fault in faults[:10]:
        print("  ", fault)
    return not faults


np.seterr(divide="ignore", invalid="ignore")
with tempfile.TemporaryDirectory() as scratch:
    sys.exit(not all([check(scene, Path(scratch)) for scene in sys.argv[2:]]))
