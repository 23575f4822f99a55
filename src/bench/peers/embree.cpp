// Embree on one thread, at its default settings. Peer.java describes the input and the output.
// Usage: embree triangles|boxes [view] FILE. With "boxes" each box is one user primitive, as it is for Skewer.
// With "view", ViewComparison.java describes the rays and the output.
#if __has_include(<embree3/rtcore.h>)
#include <embree3/rtcore.h>
#else
#error "This driver needs Embree 3 (libembree-dev on Debian 12)."
#endif

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

struct Ray {
    float origin[3], direction[3];
};

struct Box {
    float centre[3], halfEdges[3][3];
};

// A box as its test wants it: the rows take an offset from the centre into the cube from -1 to 1.
struct PackedBox {
    float centre[3], rows[3][3];
};

struct Boxes {
    std::vector<Box> given;
    std::vector<PackedBox> packed;
};

// Embree hands a callback the context, so the hits travel behind it.
struct Context {
    RTCIntersectContext embree;
    std::vector<unsigned> primitives;
};

static void collect(const RTCFilterFunctionNArguments* args) {
    reinterpret_cast<Context*>(args->context)->primitives.push_back(RTCHitN_primID(args->hit, args->N, 0));
    args->valid[0] = 0;
}

static float dot(const float* a, const float* b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static PackedBox pack(const Box& box) {
    PackedBox packed;
    for (int axis = 0; axis < 3; axis++) {
        const float* edge = box.halfEdges[axis];
        packed.centre[axis] = box.centre[axis];
        for (int i = 0; i < 3; i++) packed.rows[axis][i] = edge[i] / dot(edge, edge);
    }
    return packed;
}

static void boundBox(const RTCBoundsFunctionArguments* args) {
    const Box& box = static_cast<Boxes*>(args->geometryUserPtr)->given[args->primID];
    float reach[3] = {};
    for (const float* edge : box.halfEdges) {
        for (int i = 0; i < 3; i++) reach[i] += std::abs(edge[i]);
    }
    const float* at = box.centre;
    *args->bounds_o = {at[0] - reach[0], at[1] - reach[1], at[2] - reach[2], 0,
                       at[0] + reach[0], at[1] + reach[1], at[2] + reach[2], 0};
}

// The plain slab test, with no branch. It gives where a ray enters, or infinity. No ray of a benchmark starts inside a box.
// A Number is a float, or a vector of them.
template <typename Number>
static inline Number entry(const PackedBox& box, const Number (&origin)[3], const Number (&direction)[3], Number enter,
                           Number leave) {
    Number x = origin[0] - box.centre[0], y = origin[1] - box.centre[1], z = origin[2] - box.centre[2];
    for (const float* row : box.rows) {
        Number inverse = 1 / (row[0] * direction[0] + row[1] * direction[1] + row[2] * direction[2]);
        Number middle = -(row[0] * x + row[1] * y + row[2] * z) * inverse, reach = inverse < 0 ? -inverse : inverse;
        enter = enter > middle - reach ? enter : middle - reach;
        leave = leave < middle + reach ? leave : middle + reach;
    }
    return enter > leave ? INFINITY : enter;
}

// Embree hands over packets as wide as the processor's vectors.
template <int N>
static void intersectPacket(const RTCIntersectFunctionNArguments* args, const PackedBox& box) {
    typedef float Floats __attribute__((vector_size(4 * N), aligned(4), may_alias));
    typedef int Ints __attribute__((vector_size(4 * N), aligned(4), may_alias));
    auto& query = *reinterpret_cast<RTCRayHitNt<N>*>(args->rayhit);
    auto& ray = query.ray;
    auto all = [](float* lanes) -> Floats& { return *reinterpret_cast<Floats*>(lanes); };
    Floats enter = entry<Floats>(box, {all(ray.org_x), all(ray.org_y), all(ray.org_z)},
                                 {all(ray.dir_x), all(ray.dir_y), all(ray.dir_z)}, all(ray.tnear), all(ray.tfar));
    Ints hit = *reinterpret_cast<Ints*>(args->valid) & (enter < INFINITY);
    Ints& primitives = *reinterpret_cast<Ints*>(query.hit.primID);
    all(ray.tfar) = hit ? enter : all(ray.tfar);
    Ints& geometries = *reinterpret_cast<Ints*>(query.hit.geomID);
    geometries = hit ? static_cast<int>(args->geomID) : geometries;
    primitives = hit ? static_cast<int>(args->primID) : primitives;
}

static void intersectBox(const RTCIntersectFunctionNArguments* args) {
    const PackedBox& box = static_cast<Boxes*>(args->geometryUserPtr)->packed[args->primID];
    if (args->N == 16) return intersectPacket<16>(args, box);
    if (args->N == 8) return intersectPacket<8>(args, box);
    if (args->N == 4) return intersectPacket<4>(args, box);
    RTCRayHit& query = *reinterpret_cast<RTCRayHit*>(args->rayhit);
    RTCRay& ray = query.ray;
    float enter = entry(box, {ray.org_x, ray.org_y, ray.org_z}, {ray.dir_x, ray.dir_y, ray.dir_z}, ray.tnear, ray.tfar);
    if (enter == INFINITY) return;
    if (args->context->filter) {
        reinterpret_cast<Context*>(args->context)->primitives.push_back(args->primID);
    } else {
        ray.tfar = enter;
        query.hit.geomID = args->geomID;
        query.hit.primID = args->primID;
    }
}

static RTCGeometry userGeometry(RTCDevice device, Boxes& boxes) {
    boxes.packed.resize(boxes.given.size());
    std::transform(boxes.given.begin(), boxes.given.end(), boxes.packed.begin(), pack);
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(geometry, boxes.given.size());
    rtcSetGeometryUserData(geometry, &boxes);
    rtcSetGeometryBoundsFunction(geometry, boundBox, nullptr);
    rtcSetGeometryIntersectFunction(geometry, intersectBox);
    return geometry;
}

static RTCGeometry triangleGeometry(RTCDevice device, const std::vector<float>& vertices,
                                    const std::vector<unsigned>& indices) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, vertices.data(), 0, 12,
                               vertices.size() / 3);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, indices.data(), 0, 12,
                               indices.size() / 3);
    return geometry;
}

static float cast(RTCScene scene, const Ray& ray, Context& context) {
    RTCRayHit query{};
    query.ray = {ray.origin[0], ray.origin[1], ray.origin[2], 0, ray.direction[0], ray.direction[1], ray.direction[2],
                 0, INFINITY, ~0u, 0, 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene, &context.embree, &query);
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? -1 : query.ray.tfar;
}

// In processor time.
template <typename Work>
static double bestMicros(int passes, Work work) {
    double best = INFINITY;
    for (int pass = 0; pass < passes; pass++) {
        std::clock_t start = std::clock();
        work();
        best = std::min(best, 1e6 * (std::clock() - start) / CLOCKS_PER_SEC);
    }
    return best;
}

// Times a whole picture, ray by ray and then in packets of 4 by 4. Neither pays for normalising a direction.
static void castView(RTCScene scene, const Ray& first, const Ray& steps) {
    const int width = 1920, height = 1080;
    auto direction = [&](int x, int y, int axis) {
        return first.direction[axis] + x * steps.origin[axis] + y * steps.direction[axis];
    };
    auto rayAt = [&](int x, int y) {
        return Ray{{first.origin[0], first.origin[1], first.origin[2]},
                   {direction(x, y, 0), direction(x, y, 1), direction(x, y, 2)}};
    };
    Context context;
    rtcInitIntersectContext(&context.embree);
    context.embree.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    std::vector<float> depths(width * height);
    std::vector<unsigned> primitives(width * height);
    double single = bestMicros(3, [&] {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) depths[y * width + x] = cast(scene, rayAt(x, y), context);
        }
    });
    alignas(64) int valid[16];
    std::fill_n(valid, 16, -1);
    double packets = bestMicros(10, [&] {
        for (int top = 0; top < height; top += 4) {
            for (int left = 0; left < width; left += 4) {
                RTCRayHit16 query;
                RTCRay16& rays = query.ray;
                for (int i = 0; i < 16; i++) {
                    rays.org_x[i] = first.origin[0], rays.org_y[i] = first.origin[1], rays.org_z[i] = first.origin[2];
                    rays.dir_x[i] = direction(left + i % 4, top + i / 4, 0);
                    rays.dir_y[i] = direction(left + i % 4, top + i / 4, 1);
                    rays.dir_z[i] = direction(left + i % 4, top + i / 4, 2);
                    rays.tnear[i] = rays.time[i] = 0, rays.tfar[i] = INFINITY, rays.mask[i] = ~0u, rays.flags[i] = 0;
                    query.hit.geomID[i] = query.hit.primID[i] = RTC_INVALID_GEOMETRY_ID;
                }
                rtcIntersect16(valid, scene, &context.embree, &query);
                for (int row = 0; row < 4; row++) {
                    std::copy_n(rays.tfar + 4 * row, 4, &depths[(top + row) * width + left]);
                    std::copy_n(query.hit.primID + 4 * row, 4, &primitives[(top + row) * width + left]);
                }
            }
        }
    });
    std::printf("%f %f\n", 1000 * single / depths.size(), 1000 * packets / depths.size());
    for (int pixel = 0; pixel < width * height; pixel++) {
        Ray ray = rayAt(pixel % width, pixel / width);
        bool missed = primitives[pixel] == RTC_INVALID_GEOMETRY_ID;
        std::printf("%.9g\n", missed ? -1 : depths[pixel] * std::sqrt(dot(ray.direction, ray.direction)));
    }
}

template <typename T>
static std::vector<T> read(std::ifstream& in, size_t count) {
    std::vector<T> values(count);
    in.read(reinterpret_cast<char*>(values.data()), count * sizeof(T));
    return values;
}

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    bool wholeView = argc == 4;
    bool asBoxes = std::string(argv[1]) == "boxes";
    std::ifstream in(argv[argc - 1], std::ios::binary);
    auto header = read<unsigned>(in, 4);
    auto vertices = read<float>(in, 3 * size_t{header[0]});
    auto indices = read<unsigned>(in, 3 * size_t{header[1]});
    auto rays = read<Ray>(in, header[3]);
    Boxes boxes{read<Box>(in, asBoxes ? header[1] / header[2] : 0), {}};
    if (!in) return 2;
    unsigned primitivesAnObject = asBoxes ? 1 : header[2];
    vertices.push_back(0);  // Embree reads the last vertex as four floats.

    RTCDevice device = rtcNewDevice("threads=1");
    std::vector<RTCScene> scenes;
    double build = bestMicros(wholeView || header[1] > 2000000 ? 1 : 3, [&] {
        RTCScene scene = rtcNewScene(device);
        if (!wholeView) rtcSetSceneFlags(scene, RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION);
        RTCGeometry geometry = asBoxes ? userGeometry(device, boxes) : triangleGeometry(device, vertices, indices);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(scene, geometry);
        rtcCommitScene(scene);
        scenes.push_back(scene);
    });

    if (wholeView) {
        castView(scenes.back(), rays[0], rays[1]);
        return 0;
    }

    Context context;
    rtcInitIntersectContext(&context.embree);
    std::vector<float> distances(rays.size());
    double nearest = bestMicros(10, [&] {
        for (size_t i = 0; i < rays.size(); i++) distances[i] = cast(scenes.back(), rays[i], context);
    });

    context.embree.filter = collect;
    std::vector<long> counts(rays.size());
    double all = bestMicros(10, [&] {
        auto& hits = context.primitives;
        for (size_t i = 0; i < rays.size(); i++) {
            hits.clear();
            cast(scenes.back(), rays[i], context);
            for (unsigned& hit : hits) hit /= primitivesAnObject;
            std::sort(hits.begin(), hits.end());
            counts[i] = std::unique(hits.begin(), hits.end()) - hits.begin();
        }
    });

    std::printf("%f %f %f\n", nearest / rays.size(), all / rays.size(), build / 1000);
    for (size_t i = 0; i < rays.size(); i++) std::printf("%.9g %ld\n", distances[i], counts[i]);
}
