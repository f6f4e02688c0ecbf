package io.github.stbench.cli;

import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.llm.pull.ExternalMcpClient;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mcp",
        description = {
            "Serves one case to an MCP client over stdin and stdout, and scores it at the end.",
            "The client starts this command. Whatever it prints for people goes to stderr."
        },
        footer = {
            "%nExample:",
            "  claude mcp add stbench -- /path/to/stbench mcp /path/to/data/private/0b29b8dc4f4d5002 --out /path/to/run"
        })
final class McpCommand extends Subcommand {
    @Parameters(paramLabel = "CASE_DIR", description = SingleCaseRun.FOLDER)
    private Path caseFolder = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = SingleCaseRun.OUT)
    private @Nullable Path out;

    @Mixin
    private final AgentCallOptions calls = new AgentCallOptions();

    @Mixin
    private final StreamFlags stream = new StreamFlags();

    @Override
    public Integer call() throws Exception {
        ExternalMcpClient client =
                new ExternalMcpClient(new ModelOptions(null, calls.textOnly(), null, null, calls.memory(), null));
        CaseOptions each = stream.caseOptions(client, 1, calls);
        SingleCaseRun single =
                SingleCaseRun.prepare(client, caseFolder, out, each, new ProgressConsole(err(), false), err());
        return client.host(System.in, System.out, single.plan(), single::play).orElseGet(() -> {
            err().println("stbench mcp: the client left without calling next_frame, so nothing was run");
            return ExitCode.PARTIAL;
        });
    }
}
