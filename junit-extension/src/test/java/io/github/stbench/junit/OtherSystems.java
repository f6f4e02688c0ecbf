package io.github.stbench.junit;

import io.github.stbench.junit.fixtures.Agents;

/** Benchmarks of systems that run outside this JVM. */
final class OtherSystems {
    private OtherSystems() {}

    @SpatiotemporalBench(system = "../examples/minimal_agent/agent.py:MinimalAgent", job = "drone")
    @Latency(seconds = 0.1)
    static class PythonTestCase {}

    @SpatiotemporalBench(
            system = "exec:python3 ../src/bridges/src/test/resources/agents/wire.py ask twice",
            cases = Launch.CASE)
    static class ExecTestCase {}

    @SpatiotemporalBench(agent = Agents.Reckless.class, sandbox = "bubblewrap", cases = Launch.CASE)
    static class SandboxedTestCase {}
}
