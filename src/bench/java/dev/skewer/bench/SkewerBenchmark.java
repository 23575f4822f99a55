package dev.skewer.bench;

import dev.skewer.geometry.Ray;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Picker;
import dev.skewer.picking.ViewHits;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Skewer's picker, through its public API. Like the peers, each call is one pass over all the rays. */
@State(Scope.Benchmark)
public class SkewerBenchmark {
    @Param("100000")
    public String workload;

    private Workload work;
    private Picker<Integer> picker;

    @Setup
    public void setUp() {
        work = Workload.named(workload);
        picker = Picker.of(work.items());
        // A collection moves the rays next to each other, as they lie in the peers' arrays.
        System.gc();
    }

    @Benchmark
    @OperationsPerInvocation(Workload.RAYS)
    public void nearest(Blackhole sink) {
        for (Ray ray : work.rays()) {
            Optional<Hit<Integer>> hit = picker.nearest(ray);
            sink.consume(hit.isPresent() ? hit.get().distance() : 0);
        }
    }

    @Benchmark
    @OperationsPerInvocation(Workload.RAYS)
    public void all(Blackhole sink) {
        for (Ray ray : work.rays()) {
            sink.consume(picker.all(ray));
        }
    }

    @Benchmark
    public ViewHits<Integer> view() {
        return picker.nearest(work.view());
    }

    @Benchmark
    public Picker<Integer> build() {
        return Picker.of(work.items());
    }
}
