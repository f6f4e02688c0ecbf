package io.github.stbench.cli;

import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.sample.SampleAgent;
import java.util.Optional;

public final class SampleAgentProvider implements AgentProvider {
    private static final String NAME = "sample";

    @Override
    public String form() {
        return NAME;
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        if (!spec.text().equalsIgnoreCase(NAME)) {
            return Optional.empty();
        }
        return Optional.of(
                spec.wantsSandbox()
                        ? AgentResolver.resolve(spec.withText(SampleAgent.class.getName()), loader)
                        : new InProcessAgent(NAME, SampleAgent.class, false, AgentParams.NONE));
    }
}
