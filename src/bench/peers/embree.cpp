// Embree on one thread, at its default settings. Peer.java describes the input and the output.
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
#include <vector>

struct Ray {
    float origin[3], direction[3];
};

// Embree hands a filter the context, so the hits travel behind it.
struct Context {
    RTCIntersectContext embree;
    std::vector<unsigned> triangles;
};

static void collect(const RTCFilterFunctionNArguments* args) {
    reinterpret_cast<Context*>(args->context)->triangles.push_back(RTCHitN_primID(args->hit, args->N, 0));
    args->valid[0] = 0;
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

template <typename T>
static std::vector<T> read(std::ifstream& in, size_t count) {
    std::vector<T> values(count);
    in.read(reinterpret_cast<char*>(values.data()), count * sizeof(T));
    return values;
}

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    std::ifstream in(argv[1], std::ios::binary);
    auto header = read<unsigned>(in, 4);
    auto vertices = read<float>(in, 3 * size_t{header[0]});
    auto indices = read<unsigned>(in, 3 * size_t{header[1]});
    auto rays = read<Ray>(in, header[3]);
    if (!in) return 2;
    vertices.push_back(0);  // Embree reads the last vertex as four floats.

    RTCDevice device = rtcNewDevice("threads=1");
    std::vector<RTCScene> scenes;
    double build = bestMicros(header[1] > 2000000 ? 1 : 3, [&] {
        RTCScene scene = rtcNewScene(device);
        rtcSetSceneFlags(scene, RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION);
        RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, vertices.data(), 0, 12, header[0]);
        rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, indices.data(), 0, 12, header[1]);
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(scene, mesh);
        rtcCommitScene(scene);
        scenes.push_back(scene);
    });

    Context context;
    rtcInitIntersectContext(&context.embree);
    std::vector<float> distances(rays.size());
    double nearest = bestMicros(10, [&] {
        for (size_t i = 0; i < rays.size(); i++) distances[i] = cast(scenes.back(), rays[i], context);
    });

    context.embree.filter = collect;
    std::vector<long> counts(rays.size());
    double all = bestMicros(10, [&] {
        auto& hits = context.triangles;
        for (size_t i = 0; i < rays.size(); i++) {
            hits.clear();
            cast(scenes.back(), rays[i], context);
            for (unsigned& hit : hits) hit /= header[2];
            std::sort(hits.begin(), hits.end());
            counts[i] = std::unique(hits.begin(), hits.end()) - hits.begin();
        }
    });

    std::printf("%f %f %f\n", nearest / rays.size(), all / rays.size(), build / 1000);
    for (size_t i = 0; i < rays.size(); i++) std::printf("%.9g %ld\n", distances[i], counts[i]);
}
