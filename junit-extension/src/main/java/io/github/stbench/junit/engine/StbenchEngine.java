package io.github.stbench.junit.engine;

import io.github.stbench.junit.engine.CaseOutput.Reporting;
import io.github.stbench.junit.tree.BenchmarkResolver;
import io.github.stbench.junit.tree.ClassNode;
import java.util.List;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;

/**
 * The JUnit Platform engine for classes annotated with {@code @SpatiotemporalBench}.
 *
 * <p>It takes class, package, class-path root and module selectors; method selectors with the name of a case, question
 * or gate; and unique ids.
 */
public final class StbenchEngine implements TestEngine {
    public static final String ID = "stbench";

    @Override
    public String getId() {
        return ID;
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId uniqueId) {
        EngineDescriptor engine = new EngineDescriptor(uniqueId, "SpatiotemporalBench");
        BenchmarkResolver.discover(request, engine);
        return engine;
    }

    @Override
    public void execute(ExecutionRequest request) {
        Events events = new Events(request.getEngineExecutionListener());
        TestDescriptor engine = request.getRootTestDescriptor();
        events.container(engine, () -> {
            for (TestDescriptor child : List.copyOf(engine.getChildren())) {
                ClassNode node = (ClassNode) child;
                events.container(node, new ClassExecution(node, events, new CaseOutput(Reporting.AS_CASES_END))::run);
            }
        });
    }
}
