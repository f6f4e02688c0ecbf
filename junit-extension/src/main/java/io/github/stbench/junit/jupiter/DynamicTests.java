package io.github.stbench.junit.jupiter;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.stbench.junit.engine.Recording;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.engine.TestDescriptor;

/** A recording's tests as Jupiter's. */
final class DynamicTests {
    private DynamicTests() {}

    private record Replay(Recording recording, TestDescriptor test) implements Executable {
        @Override
        public void execute() throws Throwable {
            Optional<Throwable> thrown = recording.thrownBy(test);
            if (thrown.isPresent()) {
                throw thrown.get();
            }
        }
    }

    static Stream<DynamicNode> of(Recording recording) {
        return recording.members().stream().map(member -> node(member, recording));
    }

    /** The report entries of one of these tests, if it has any. */
    static Optional<Map<String, String>> entriesOf(Executable executable) {
        return executable instanceof Replay replay
                ? Optional.of(replay.recording().entriesOf(replay.test())).filter(entries -> !entries.isEmpty())
                : Optional.empty();
    }

    private static DynamicNode node(TestDescriptor descriptor, Recording recording) {
        return descriptor.isContainer()
                ? DynamicContainer.dynamicContainer(
                        descriptor.getDisplayName(),
                        descriptor.getChildren().stream().map(child -> node(child, recording)))
                : dynamicTest(descriptor.getDisplayName(), new Replay(recording, descriptor));
    }
}
