package io.github.stbench.llm;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;
import io.github.stbench.llm.scripted.Plays;

/** For tests to run against a server of their own. Nested in a test class, the build would run them too. */
final class ModelBenchmarks {
    private ModelBenchmarks() {}

    @SpatiotemporalBench(system = "openai:gpt-6.1-sol", cases = Plays.CASE)
    @Gate(maxCatastrophes = 0)
    @Latency
    static class PricedTestCase {}

    @SpatiotemporalBench(system = "openai:gemma3", cases = Plays.CASE)
    static class LocalTestCase {}

    @SpatiotemporalBench(system = "openai:gpt-6.1-sol")
    @Gate(minScore = -1)
    static class EveryCaseTestCase {}
}
