package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.testengine.AnnotatedClassEngine;
import io.github.stbench.core.testengine.TestClassNode;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.config.BenchmarkDeclaration;
import io.github.stbench.junit.config.DroppedJunit4Tests;
import io.github.stbench.junit.config.MisplacedAnnotations;
import io.github.stbench.junit.engine.CaseOutputSorter.Reporting;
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
        return BenchmarkDeclaration.isBenchmark(type)
                || !BenchmarkDeclaration.of(type).checks().isEmpty()
                || MisplacedAnnotations.registersBenchmark(type)
                || DroppedJunit4Tests.in(type).isPresent();
    }

    /** A class that registers a benchmark is Jupiter's, unless something is wrong that Jupiter's side cannot see. */
    @Override
    protected Optional<TestClassNode> nodeOf(UniqueId engineId, Class<?> type, TestSettings settings, boolean reached) {
        BenchmarkDeclaration declaration = BenchmarkDeclaration.of(type);
        Optional<BadInputException> mistake = new MisplacedAnnotations(declaration)
                .mistake(reached)
                .or(() -> DroppedJunit4Tests.in(type))
                .or(settings::misspelling);
        return mistake.isPresent() || BenchmarkDeclaration.isBenchmark(type)
                ? Optional.of(new BenchmarkClassNode(engineId, declaration, settings, mistake))
                : Optional.empty();
    }

    @Override
    protected void run(TestClassNode node, TestEventReporter events) {
        new BenchmarkClassExecution((BenchmarkClassNode) node, events, new CaseOutputSorter(Reporting.AS_CASES_END))
                .run();
    }
}
