package io.github.stbench.bridges;

import static java.util.Objects.requireNonNull;

import io.github.stbench.bridges.shim.JavaAgentProgram;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.InProcessAgent;
import java.nio.file.Path;
import java.util.Optional;

/** A Java class for which a sandbox is asked. It gets a JVM of its own for each case. */
public final class SandboxedJavaProvider implements AgentProvider {

    @Override
    public String form() {
        return "a.b.JavaClass";
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        if (!spec.wantsSandbox()) {
            return Optional.empty();
        }
        return AgentResolver.javaClass(spec, loader)
                .map(type -> new JavaAgentProgram(
                        new InProcessAgent(type).with(spec.params()),
                        spec.classPath().stream().map(Path::of).toList()))
                .map(program -> new SubprocessAgent(spec, program, requireNonNull(spec.sandbox())));
    }
}
