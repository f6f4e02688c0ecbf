package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.run.SystemExitGuard;
import io.github.stbench.core.testengine.AnnotatedClassEngine;
import io.github.stbench.core.testengine.TestClassNode;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.episodes.junit.Episodes;
import java.util.Optional;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.UniqueId;

public final class EpisodesEngine extends AnnotatedClassEngine {
    public static final String ID = "stbench-episodes";

    public EpisodesEngine() {
        super(ID, "SpatiotemporalBench episodes");
    }

    @Override
    protected boolean concerns(Class<?> type) {
        return AnnotationSupport.isAnnotated(type, Episodes.class);
    }

    @Override
    protected Optional<TestClassNode> nodeOf(UniqueId engineId, Class<?> type, TestSettings settings, boolean reached) {
        return Optional.of(new EpisodesClassNode(engineId, type, settings));
    }

    @Override
    protected void run(TestClassNode node, TestEventReporter events) {
        SystemExitGuard.around(
                node.getDisplayName(), new EpisodesClassExecution((EpisodesClassNode) node, events)::run);
    }
}
