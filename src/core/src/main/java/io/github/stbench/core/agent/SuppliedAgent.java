package io.github.stbench.core.agent;

import io.github.stbench.Agent;
import io.github.stbench.Params;
import io.github.stbench.core.BadInputException;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Agents that a test builds for itself, in this JVM.
 *
 * @param owner the test's class, which stands for their code: what a supplier builds from cannot be known
 */
public record SuppliedAgent(Class<?> owner, Function<Params, ? extends @Nullable Agent> supplier, AgentParams params)
        implements AgentUnderTest {

    public SuppliedAgent {
        AgentResolver.prepareJvm();
    }

    @Override
    public String name() {
        return "the agent of " + owner.getName();
    }

    @Override
    public Hosting kind() {
        return Hosting.IN_PROCESS;
    }

    @Override
    public String sandbox() {
        return SandboxKind.NONE.word();
    }

    public SuppliedAgent with(AgentParams given) {
        return new SuppliedAgent(owner, supplier, given);
    }

    @Override
    public Map<String, String> parameters() {
        return params.asParameters();
    }

    @Override
    public String code() {
        return CodeHash.of(CodeHash.sourceOf(owner).stream().toList(), file -> true);
    }

    @Override
    public Launched launch(GoldFolders goldFolders) {
        return played -> new JavaAgentSession(fresh(), false);
    }

    private Agent fresh() {
        ReadTrackingParams given = new ReadTrackingParams(params);
        Agent agent = supplier.apply(given);
        if (agent == null) {
            throw new BadInputException("the supplier in " + owner.getName() + " returned null; return a new agent");
        }
        if (!SingletonGuard.isFirstUse(agent)) {
            throw new BadInputException(
                    "the supplier in " + owner.getName()
                            + " returned the same agent twice; build a new one on each call, and share only what it is built from");
        }
        return given.requireAllReadBy(agent);
    }
}
