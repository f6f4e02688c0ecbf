package io.github.stbench.cli;

import io.github.stbench.core.system.JavaSystem;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import io.github.stbench.sample.SampleAgent;
import java.util.Optional;

/** {@code sample}: the sample agent. */
public final class SampleProvider implements SystemProvider {
    private static final String NAME = "sample";

    @Override
    public String form() {
        return NAME;
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        if (!spec.text().equalsIgnoreCase(NAME)) {
            return Optional.empty();
        }
        return Optional.of(
                spec.wantsSandbox()
                        ? Systems.resolve(spec.withText(SampleAgent.class.getName()), loader)
                        : new JavaSystem(NAME, SampleAgent.class, false));
    }
}
