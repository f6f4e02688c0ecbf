package io.github.stbench.junit.tree;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.testengine.ConfigurationErrorNode;
import io.github.stbench.core.testengine.Glob;
import io.github.stbench.core.testengine.TestClassNode;
import io.github.stbench.core.testengine.TestNameSelection;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.BenchmarkDeclaration;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;

public final class BenchmarkClassNode extends TestClassNode {

    private final BenchmarkDeclaration declaration;
    private final TestSettings settings;
    private final List<String> declaredTags;
    private @Nullable BenchmarkConfiguration configuration;
    private @Nullable Throwable problem;

    /** @param mistake in where the class's annotations stand, which keeps it from running */
    public BenchmarkClassNode(
            UniqueId engineId,
            BenchmarkDeclaration declaration,
            TestSettings settings,
            Optional<BadInputException> mistake) {
        super(engineId, declaration.testClass());
        this.declaration = declaration;
        this.settings = settings;
        this.declaredTags = declaration.tags();
        problem = mistake.orElse(null);
        try {
            configuration = mistake.isPresent() ? null : BenchmarkConfiguration.resolve(declaration, settings);
        } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
            problem = e;
        }
    }

    /** A class with all its members, for a caller that has no selectors. */
    public static BenchmarkClassNode whole(UniqueId engineId, BenchmarkDeclaration declaration, TestSettings settings) {
        BenchmarkClassNode node = new BenchmarkClassNode(engineId, declaration, settings, Optional.empty());
        TestNameSelection.populateWhole(node);
        return node;
    }

    public BenchmarkDeclaration declaration() {
        return declaration;
    }

    public TestSettings settings() {
        return settings;
    }

    /** Empty if there is a {@link #problem}. */
    public Optional<BenchmarkConfiguration> configuration() {
        return Optional.ofNullable(configuration);
    }

    @Override
    public Optional<Throwable> problem() {
        return Optional.ofNullable(problem);
    }

    /** The class's own tags, and one more if it calls a language model. */
    @Override
    protected List<String> tagNames() {
        boolean callsModel = configuration()
                .filter(known -> known.agent() instanceof LanguageModelAgent)
                .isPresent();
        return Stream.concat(declaredTags.stream(), callsModel ? Stream.of("llm") : Stream.empty())
                .toList();
    }

    @Override
    protected void addTests(TestNameSelection selection) {
        problem()
                .filter(cause -> selection.wants(ConfigurationErrorNode.CONFIGURATION))
                .ifPresent(cause -> addProblem(ConfigurationErrorNode.CONFIGURATION, cause));
        configuration().ifPresent(known -> known.cases().selected().forEach(info -> addCase(info, selection)));
        List<Gate> gates = declaration.gates();
        for (int number = 1; number <= gates.size(); number++) {
            if (selection.wants(GateNode.name(number))) {
                addChild(new GateNode(this, number, gates.get(number - 1)));
            }
        }
        if (declaration.baseline().isPresent() && selection.wants(BaselineNode.NAME)) {
            addChild(new BaselineNode(this));
        }
        if (declaration.latency().isPresent() && selection.wants(LatencyNode.NAME)) {
            addChild(new LatencyNode(this));
        }
        if (declaration.hasLatencyBaseline() && selection.wants(LatencyBaselineNode.NAME)) {
            addChild(new LatencyBaselineNode(this));
        }
        if (configuration().filter(known -> !known.swept().isEmpty()).isPresent() && selection.wants(SweepNode.NAME)) {
            addChild(new SweepNode(this));
        }
    }

    @Override
    protected String testNameForms() {
        return "a case's id, <case>_<question>, gate_<number>, baseline, latency or latency_baseline";
    }

    private void addCase(CaseInfo info, TestNameSelection selection) {
        String prefix = info.id() + "_";
        List<Glob> inside = selection.claim(prefix);
        if (selection.wants(info.id())) {
            CaseNode whole = new CaseNode(this, info, info.id());
            configuration()
                    .flatMap(BenchmarkConfiguration::question)
                    .ifPresentOrElse(qid -> whole.select(new Glob(qid)), whole::selectWhole);
            addChild(whole);
        } else if (!inside.isEmpty()) {
            CaseNode part = new CaseNode(this, info, inside.get(0).example());
            inside.forEach(name -> part.select(new Glob(name.text().substring(prefix.length()))));
            addChild(part);
        }
    }
}
