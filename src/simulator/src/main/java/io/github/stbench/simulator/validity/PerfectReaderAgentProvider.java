package io.github.stbench.simulator.validity;

import io.github.stbench.Sensor;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.stream.ImperfectDetector;
import io.github.stbench.core.stream.StreamWrappers;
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
        public Optional<String> refusalOf(StreamWrappers stream) {
            if (stream.settings().containsKey(ImperfectDetector.NAME)) {
                return Optional.of(
                        "is told which thing each detection is, so it takes no faulty detector; leave that out");
            }
            return stream.sensors().containsAll(Set.of(Sensor.DEPTH, Sensor.DETECTIONS))
                    ? Optional.empty()
                    : Optional.of("reads depth and detections; choose the channel detections");
        }

        @Override
        public Launched launch(GoldFolders goldFolders) {
            return played -> new ReaderSession(played, forgetting);
        }
    }
}
