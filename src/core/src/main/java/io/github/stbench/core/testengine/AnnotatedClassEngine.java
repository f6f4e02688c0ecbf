package io.github.stbench.core.testengine;

import java.util.List;
import java.util.Optional;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/**
 * A JUnit Platform engine whose tests come from a class's annotations.
 *
 * <p>It takes class, package, class-path root and module selectors; method selectors with the name of a test; and unique ids.
 */
public abstract class AnnotatedClassEngine implements TestEngine {
    private final String id;
    private final String displayName;

    protected AnnotatedClassEngine(String id, String displayName) {
        this.id = id;
        this.displayName = displayName;
    }

    /** Asked of every concrete class of a project, so it must be quick. */
    protected abstract boolean concerns(Class<?> type);

    /**
     * Empty if the class is left to another engine after all.
     *
     * @param reached whether the build tool has selected the class, or the one that it is an inner class of
     */
    protected abstract Optional<TestClassNode> nodeOf(
            UniqueId engineId, Class<?> type, TestSettings settings, boolean reached);

    /** Every error must fail a test and none the class, since some Surefires lose a class's failure. */
    protected abstract void run(TestClassNode node, TestEventReporter events);

    @Override
    public final String getId() {
        return id;
    }

    @Override
    public final TestDescriptor discover(EngineDiscoveryRequest request, UniqueId uniqueId) {
        EngineDescriptor engine = new EngineDescriptor(uniqueId, displayName);
        TestNameResolver.discover(this, request, engine);
        return engine;
    }

    @Override
    public final void execute(ExecutionRequest request) {
        execute(request.getRootTestDescriptor(), new TestEventReporter(request.getEngineExecutionListener()));
    }

    private void execute(TestDescriptor container, TestEventReporter events) {
        events.container(container, () -> {
            if (container instanceof TestClassNode node) {
                run(node, events);
            } else {
                List.copyOf(container.getChildren()).forEach(child -> execute(child, events));
            }
        });
    }
}
