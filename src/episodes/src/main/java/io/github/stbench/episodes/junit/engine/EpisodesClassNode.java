package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.core.testengine.PerClassCache;
import io.github.stbench.core.testengine.TestClass;
import io.github.stbench.core.testengine.TestClassNode;
import io.github.stbench.core.testengine.TestNameSelection;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.episodes.junit.Episodes;
import io.github.stbench.episodes.task.EpisodeTask;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.UniqueId;

/** A class with {@code @Episodes}: a test for each task, and then the gate, which also carries a wrong declaration. */
final class EpisodesClassNode extends TestClassNode {
    private static final PerClassCache<ValueOrFailure<ClassTrials>> TRIALS_BY_CLASS = new PerClassCache<>();

    private final Episodes declared;
    private final ValueOrFailure<ClassTrials> trials;

    /** The test of one task or, without one, the gate. */
    final class TaskOrGateNode extends ClassChildNode {
        final Optional<EpisodeTask> task;

        private TaskOrGateNode(String name, Optional<EpisodeTask> task) {
            super(
                    EpisodesClassNode.this,
                    EpisodesClassNode.this.getUniqueId().append("test", name),
                    name,
                    name,
                    List.of());
            this.task = task;
        }
    }

    EpisodesClassNode(UniqueId engineId, Class<?> type, TestSettings settings) {
        super(engineId, type);
        declared = AnnotationSupport.findAnnotation(type, Episodes.class).orElseThrow();
        trials = TRIALS_BY_CLASS.get(
                type,
                type.getName(),
                settings,
                () -> ValueOrFailure.at(
                        () -> new ClassTrials(type, EpisodesConfiguration.of(declared, type, settings), settings)));
    }

    ValueOrFailure<ClassTrials> trials() {
        return trials;
    }

    /** Why the class is not to run. A condition may throw. */
    Optional<String> disabled() {
        return declared.disabled().isBlank() ? new TestClass(testClass()).disabled() : Optional.of(declared.disabled());
    }

    @Override
    public Optional<Throwable> problem() {
        return Optional.ofNullable(trials.thrown());
    }

    @Override
    protected List<String> tagNames() {
        boolean callsModel = trials.value()
                .filter(known -> known.configuration().brain().callsModel())
                .isPresent();
        return Stream.of(
                        callsModel ? List.of("stbench", "llm") : List.of("stbench"),
                        List.of(declared.tags()),
                        new TestClass(testClass()).tags())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    protected void addTests(TestNameSelection selection) {
        trials.value().stream()
                .flatMap(known -> known.configuration().tasks().stream())
                .filter(task -> selection.wants("task_" + task.id()))
                .forEach(task -> addChild(new TaskOrGateNode("task_" + task.id(), Optional.of(task))));
        if (selection.wants("gate")) {
            addChild(new TaskOrGateNode("gate", Optional.empty()));
        }
    }

    @Override
    protected String testNameForms() {
        return "task_<id> or gate";
    }
}
