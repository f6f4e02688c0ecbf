package io.github.stbench.simulator.validity;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.stream.Sensor;
import io.github.stbench.questions.reader.ForgettingStrategy;
import java.util.Optional;
import java.util.Set;

/** {@code reader} is the perfect reader as an agent, and {@code reader:last_sighting} and the like are readers that forget. */
public final class PerfectReaderAgentProvider implements AgentProvider {
    private static final String NAME = "reader";

    @Override
    public String form() {
        return NAME;
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        return spec.text().equalsIgnoreCase(NAME)
                ? Optional.of(new ScriptedReader(Optional.empty()))
                : spec.after(NAME + ":")
                        .map(word -> new ScriptedReader(
                                Optional.of(OptionValueParser.pick("reader", word, ForgettingStrategy.class))));
    }

    private record ScriptedReader(Optional<ForgettingStrategy> forgetting) implements AgentUnderTest {
        @Override
        public String name() {
            return NAME + forgetting.map(way -> ":" + way.word()).orElse("");
        }

        @Override
        public Hosting kind() {
            return Hosting.BUILT_IN;
        }

        @Override
        public String sandbox() {
            return "in-process";
        }

        @Override
        public String code() {
            return name();
        }

        @Override
        public boolean takes(Set<Sensor> sensors) {
            return sensors.contains(Sensor.DETECTIONS);
        }

        @Override
        public Launched launch(GoldFolders goldFolders) {
            return played -> new ReaderSession(played, forgetting);
        }
    }
}
