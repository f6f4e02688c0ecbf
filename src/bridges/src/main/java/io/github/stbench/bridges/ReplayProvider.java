package io.github.stbench.bridges;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.system.BlindSession;
import io.github.stbench.core.system.Reply;
import io.github.stbench.core.system.ReportedFault;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** {@code replay:RUN}: a stored run's answers, so that a run that was paid for can be scored and gated again for free. */
public final class ReplayProvider implements SystemProvider {
    private static final String PREFIX = "replay:";

    @Override
    public String form() {
        return PREFIX + "RUN";
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        return spec.after(PREFIX).map(run -> new Recording(spec.text(), StoredRun.open(Path.of(run))));
    }
}
