package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.run.ExitGuard;
import io.github.stbench.core.testengine.AnnotatedClassEngine;
import io.github.stbench.core.testengine.ClassNode;
import io.github.stbench.core.testengine.Events;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.episodes.junit.Episodes;
import java.util.Optional;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.UniqueId;

/** Runs the classes with {@code @Episodes}. */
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
    protected Optional<ClassNode> nodeOf(UniqueId engineId, Class<?> type, TestSettings settings, boolean reached) {
        return Optional.of(new EpisodesClassNode(engineId, type, settings));
    }

    @Override
    protected void run(ClassNode node, Events events) {
        ExitGuard.around(node.getDisplayName(), new ClassExecution((EpisodesClassNode) node, events)::run);
    }
}
