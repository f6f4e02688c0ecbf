package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.testengine.AnnotatedClassEngine;
import io.github.stbench.core.testengine.ClassNode;
import io.github.stbench.core.testengine.Events;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.config.Declaration;
import io.github.stbench.junit.config.DroppedJunit4Tests;
import io.github.stbench.junit.config.Placement;
import io.github.stbench.junit.engine.CaseOutput.Reporting;
import io.github.stbench.junit.tree.BenchmarkClassNode;
import java.util.Optional;
import org.junit.platform.engine.UniqueId;

/** Runs the classes with {@code @SpatiotemporalBench}, and fails those whose annotations nothing would judge. */
public final class StbenchEngine extends AnnotatedClassEngine {
    public static final String ID = "stbench";

    public StbenchEngine() {
        super(ID, "SpatiotemporalBench");
    }

    @Override
    protected boolean concerns(Class<?> type) {
        return Declaration.isBenchmark(type)
                || !Declaration.of(type).checks().isEmpty()
                || Placement.registersBenchmark(type)
                || DroppedJunit4Tests.in(type).isPresent();
    }

    /** A class that registers a benchmark is Jupiter's, unless something is wrong that Jupiter's side cannot see. */
    @Override
    protected Optional<ClassNode> nodeOf(UniqueId engineId, Class<?> type, TestSettings settings, boolean reached) {
        Declaration declaration = Declaration.of(type);
        Optional<BadInputException> mistake = new Placement(declaration)
                .mistake(reached)
                .or(() -> DroppedJunit4Tests.in(type))
                .or(settings::misspelling);
        return mistake.isPresent() || Declaration.isBenchmark(type)
                ? Optional.of(new BenchmarkClassNode(engineId, declaration, settings, mistake))
                : Optional.empty();
    }

    @Override
    protected void run(ClassNode node, Events events) {
        new ClassExecution((BenchmarkClassNode) node, events, new CaseOutput(Reporting.AS_CASES_END)).run();
    }
}
