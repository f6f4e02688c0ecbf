package io.github.stbench.cli;

import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.run.CaseOptions;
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
final class RunCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "SYSTEM", description = AgentOptions.FORMS)
    private String name = "";

    @Parameters(index = "1", paramLabel = "CASE_DIR", description = SingleCaseRun.FOLDER)
    private Path caseFolder = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = SingleCaseRun.OUT)
    private @Nullable Path out;

    @Mixin
    private final AgentOptions options = new AgentOptions();

    @Mixin
    private final StreamFlags stream = new StreamFlags();

    @Override
    public Integer call() throws InterruptedException {
        AgentUnderTest agent = options.agent(name);
        CaseOptions each = stream.caseOptions(agent, options.repeats(), options.calls());
        return SingleCaseRun.prepare(agent, caseFolder, out, each, console(), err())
                .play();
    }
}
