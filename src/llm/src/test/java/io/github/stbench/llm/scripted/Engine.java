package io.github.stbench.llm.scripted;

import io.github.stbench.junit.SpatiotemporalBench;
import java.nio.file.Path;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs benchmark classes on the JUnit engine. */
public final class Engine {
    private Engine() {}

    @SpatiotemporalBench(system = "claude:sonnet", cases = Plays.CASE)
    public static final class ClaudeTestCase {}

    @SpatiotemporalBench(system = "codex:gpt-6.1-sol", cases = Plays.CASE)
    public static final class CodexTestCase {}

    public static EngineTestKit.Builder of(Class<?> testClass, Path out) {
        return EngineTestKit.engine("stbench")
                .selectors(DiscoverySelectors.selectClass(testClass))
                .configurationParameter("stbench.data", Plays.DATASET.toString())
                .configurationParameter("stbench.out", out.toString());
    }
}
