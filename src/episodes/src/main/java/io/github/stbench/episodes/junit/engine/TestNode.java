package io.github.stbench.episodes.junit.engine;

import static java.util.stream.Collectors.toCollection;

import io.github.stbench.episodes.task.EpisodeTask;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;

/** The test of one task, or the gate. Its method does not exist, but Surefire counts and selects tests by that name. */
final class TestNode extends AbstractTestDescriptor {
    private static final String SEGMENT = "test";

    private final Optional<EpisodeTask> task;
    private final Set<TestTag> tags;

    /** @param task empty for the gate */
    TestNode(ClassNode owner, Optional<EpisodeTask> task) {
        super(
                owner.getUniqueId().append(SEGMENT, name(task)),
                name(task),
                MethodSource.from(owner.getLegacyReportingName(), name(task)));
        this.task = task;
        // Build tools do not hand tags down from a class.
        tags = Stream.concat(
                        owner.ledger().callsModel() ? Stream.of("stbench", "llm") : Stream.of("stbench"),
                        owner.ledger().tags())
                .filter(TestTag::isValid)
                .map(TestTag::create)
                .collect(toCollection(LinkedHashSet::new));
    }

    Optional<EpisodeTask> task() {
        return task;
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }

    @Override
    public Set<TestTag> getTags() {
        return tags;
    }

    private static String name(Optional<EpisodeTask> task) {
        return task.map(known -> "task_" + known.id()).orElse("gate");
    }
}
