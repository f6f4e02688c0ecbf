package io.github.stbench.cli;

import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.system.SystemUnderTest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a system on one case and scores it.",
        footer = {"%nExample:", "  stbench run my_agent/agent.py:MyAgent data/private/0b29b8dc4f4d5002 --local"})
final class RunCommand extends Action {
    @Parameters(index = "0", paramLabel = "SYSTEM", description = SystemOptions.FORMS)
    private String name = "";

    @Parameters(index = "1", paramLabel = "CASE_DIR", description = SingleCase.FOLDER)
    private Path caseFolder = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = SingleCase.OUT)
    private @Nullable Path out;

    @Mixin
    private final SystemOptions options = new SystemOptions();

    @Mixin
    private final StreamFlags stream = new StreamFlags();

    @Override
    public Integer call() throws InterruptedException {
        SystemUnderTest system = options.system(name);
        CaseOptions each = stream.caseOptions(system, options.repeats(), options.messages());
        return SingleCase.prepare(system, caseFolder, out, each, screen(), err())
                .play();
    }
}
