package io.github.stbench.bridges;

import io.github.stbench.core.UserPath;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.Optional;

/** {@code replay:RUN}: a stored run's answers, so that a run that was paid for can be scored and gated again for free. */
public final class ReplayProvider implements SystemProvider {
    private static final String PREFIX = "replay:";

    @Override
    public String form() {
        return PREFIX + "RUN";
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        return spec.after(PREFIX).map(run -> new Recording(spec.text(), StoredRun.open(UserPath.of(run))));
    }
}
