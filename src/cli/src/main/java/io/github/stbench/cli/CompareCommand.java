package io.github.stbench.cli;

import io.github.stbench.core.Output;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.results.OwnFileKind;
import io.github.stbench.core.results.RunComparison;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.report.ComparisonMarkdown;
import io.github.stbench.report.StepSummary;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code eval compare}. It is no subcommand: as in the Python tool, the word stands where an agent would. */
final class CompareCommand {
    private CompareCommand() {}

    static int run(List<String> runs, @Nullable Path file, PrintWriter out) {
        RunComparison comparison = RunComparison.of(runs.stream()
                .map(run -> StoredRun.open(UserPath.of(run)).results())
                .toList());
        String page = ComparisonMarkdown.of(comparison);
        if (file != null) {
            OwnFileKind.COMPARISON.requireReplaceable(file);
            Output.write(file, page);
        }
        StepSummary.add(comparison);
        out.println(page);
        return ExitCode.DONE;
    }
}
