package dev.skewer.bench;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark in a fresh JVM. */
final class Jmh {
    private Jmh() {}

    /** Microseconds of processor time an operation, in the best of {@code iterations} that each last at least {@code millis}. */
    static double best(Class<?> type, String method, String workload, int iterations, int millis)
            throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(type.getName() + "." + method) + "$")
                        .param("workload", workload)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(1)
                        .addProfiler(CpuTime.class)
                        .warmupIterations(1)
                        .warmupTime(TimeValue.seconds(2))
                        .measurementIterations(iterations)
                        .measurementTime(TimeValue.milliseconds(millis))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getSecondaryResults()
                .get(CpuTime.LABEL)
                .getScore();
    }
}
