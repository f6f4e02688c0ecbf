package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.run.ExitGuard;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.discovery.EngineDiscoveryRequestResolver;

/** Runs the classes that are annotated with {@code @Episodes}. */
public final class EpisodesEngine implements TestEngine {
    public static final String ID = "stbench-episodes";

    @Override
    public String getId() {
        return ID;
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId uniqueId) {
        EngineDescriptor engine = new EngineDescriptor(uniqueId, "SpatiotemporalBench episodes");
        EngineDiscoveryRequestResolver.builder()
                .addClassContainerSelectorResolver(
                        type -> !EpisodesResolver.within(type).isEmpty())
                .addSelectorResolver(new EpisodesResolver(engine))
                .build()
                .resolve(request, engine);
        return engine;
    }

    @Override
    public void execute(ExecutionRequest request) {
        EngineExecutionListener listener = request.getEngineExecutionListener();
        TestDescriptor engine = request.getRootTestDescriptor();
        listener.executionStarted(engine);
        for (TestDescriptor child : engine.getChildren()) {
            ClassExecution execution =
                    new ClassExecution((ClassNode) child, Allowance.of(request.getConfigurationParameters()), listener);
            listener.executionStarted(child);
            listener.executionFinished(child, ExitGuard.around(child.getDisplayName(), execution::run));
        }
        listener.executionFinished(engine, TestExecutionResult.successful());
    }
}
