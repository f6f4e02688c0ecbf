package io.github.stbench.junit.jupiter;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.stbench.junit.engine.RecordedExecution;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;

/** A recording's tests as Jupiter's. */
final class DynamicTests {
    private DynamicTests() {}

    private record RecordedTest(RecordedExecution recording, TestDescriptor test) implements Executable {
        @Override
        public void execute() throws Throwable {
            recording.printOutputOf(test);
            Optional<Throwable> thrown = recording.thrownBy(test);
            if (thrown.isPresent()) {
                throw thrown.get();
            }
        }
    }

    static Stream<DynamicNode> of(RecordedExecution recording) {
        return recording.members().stream().map(member -> node(member, recording));
    }

    /** The report entries of one of these tests, if it has any. */
    static Optional<Map<String, String>> entriesOf(Executable executable) {
        return executable instanceof RecordedTest replay
                ? Optional.of(replay.recording().entriesOf(replay.test())).filter(entries -> !entries.isEmpty())
                : Optional.empty();
    }

    /** Surefire 3.2 takes tests with one source for tries of one test, so with reruns a failure among them is a flake. */
    private static DynamicNode node(TestDescriptor descriptor, RecordedExecution recording) {
        MethodSource named = (MethodSource) descriptor.getSource().orElseThrow();
        URI source = URI.create("method:" + named.getClassName() + "#" + named.getMethodName());
        return descriptor.isContainer()
                ? DynamicContainer.dynamicContainer(
                        descriptor.getDisplayName(),
                        source,
                        descriptor.getChildren().stream().map(child -> node(child, recording)))
                : dynamicTest(descriptor.getDisplayName(), source, new RecordedTest(recording, descriptor));
    }
}
