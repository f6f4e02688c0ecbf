package io.github.stbench.bridges;

import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.results.StoredRun;
import java.util.Optional;

/** {@code replay:RUN}: a stored run's answers, so that a run that was paid for can be scored and gated again for free. */
public final class ReplayAgentProvider implements AgentProvider {
    private static final String PREFIX = "replay:";

    @Override
    public String form() {
        return PREFIX + "RUN";
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        return spec.after(PREFIX).map(run -> new StoredAnswersAgent(spec.text(), StoredRun.open(UserPath.of(run))));
    }
}
