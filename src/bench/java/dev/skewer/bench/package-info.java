/** Benchmarks, which {@code bin/bench} runs. Internal, and not shipped. */
package dev.skewer.bench;
