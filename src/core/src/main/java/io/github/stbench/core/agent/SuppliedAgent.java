package io.github.stbench.core.agent;

import io.github.stbench.Agent;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.stream.Sensor;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Agents that a test builds for itself, in this JVM.
 *
 * @param owner the test's class, which stands for their code: what a supplier builds from cannot be known
 */
public record SuppliedAgent(Class<?> owner, Supplier<? extends @Nullable Agent> supplier) implements AgentUnderTest {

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

    @Override
    public String code() {
        return CodeHash.of(CodeHash.sourceOf(owner).stream().toList(), file -> true);
    }

    @Override
    public boolean takes(Set<Sensor> sensors) {
        return sensors.equals(Sensor.PICTURE_ONLY);
    }

    @Override
    public Launched launch(GoldFolders goldFolders) {
        return played -> new JavaAgentSession(fresh(), false);
    }

    private Agent fresh() {
        Agent agent = supplier.get();
        if (agent == null) {
            throw new BadInputException("the supplier in " + owner.getName() + " returned null; return a new agent");
        }
        if (!SingletonGuard.isFirstUse(agent)) {
            throw new BadInputException(
                    "the supplier in " + owner.getName()
                            + " returned the same agent twice; build a new one on each call, and share only what it is built from");
        }
        return agent;
    }
}
