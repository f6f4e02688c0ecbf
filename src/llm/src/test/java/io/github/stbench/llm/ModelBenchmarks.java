package io.github.stbench.llm;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Params;
import io.github.stbench.Question;
import io.github.stbench.Usage;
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

    @SpatiotemporalBench(agent = DollarACase.class)
    static class OwnAgentTestCase {}

    /** Reports a dollar's worth of tokens, unless it is told to keep quiet. */
    public static final class DollarACase implements Agent {
        private final boolean quiet;

        public DollarACase(Params params) {
            quiet = params.text("quiet").isPresent();
        }

        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return Answer.unknown();
        }

        @Override
        public Usage finish() {
            return quiet ? Usage.none() : Usage.of("gpt-6.1-sol", new Usage.Tokens(0, 0, 0, 100_000));
        }
    }
}
