package io.github.stbench.cli;

import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.ShardMerger;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.report.ConsoleSummary;
import io.github.stbench.report.ReportWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description =
                "Joins shards into the run that one machine would have made. Gaps, overlaps and shards of different runs are refused.",
        footer = {"%nExample:", "  stbench merge shards/* --out runs/whole"})
final class MergeCommand extends Subcommand {
    @Parameters(paramLabel = "RUN", arity = "1..*", description = "Each shard's folder.")
    private List<Path> runs = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "Where the whole run goes.")
    private Path out = Path.of("");

    @Override
    public Integer call() {
        ShardMerger merge = new ShardMerger(runs.stream().map(StoredRun::open).toList());
        try (RunFolder folder = RunFolder.open(out)) {
            RunResults whole = merge.writeTo(folder);
            ReportWriter.write(folder, whole);
            out().println(ConsoleSummary.of(whole, List.of(), folder.path()));
        }
        return ExitCode.DONE;
    }
}
