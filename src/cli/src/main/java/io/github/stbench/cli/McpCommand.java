package io.github.stbench.cli;

import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.llm.pull.Visitor;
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
final class McpCommand extends Action {
    @Parameters(paramLabel = "CASE_DIR", description = SingleCase.FOLDER)
    private Path caseFolder = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = SingleCase.OUT)
    private @Nullable Path out;

    @Mixin
    private final MessageOptions messages = new MessageOptions();

    @Mixin
    private final StreamFlags stream = new StreamFlags();

    @Override
    public Integer call() throws Exception {
        Visitor visitor = new Visitor(messages.textOnly());
        CaseOptions each = stream.caseOptions(visitor, 1, messages);
        SingleCase single = SingleCase.prepare(visitor, caseFolder, out, each, new Screen(err(), false), err());
        return visitor.host(System.in, System.out, single::play).orElseGet(() -> {
            err().println("stbench mcp: the client left without calling next_frame, so nothing was run");
            return Exit.PARTIAL;
        });
    }
}
