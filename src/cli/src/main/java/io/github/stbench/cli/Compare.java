package io.github.stbench.cli;

import io.github.stbench.core.Output;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.results.Comparison;
import io.github.stbench.core.results.OwnFile;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.report.ComparisonMarkdown;
import io.github.stbench.report.StepSummary;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code eval compare}. It is no subcommand: as in the Python tool, the word stands where a system would. */
final class Compare {
    private Compare() {}

    static int run(List<String> runs, @Nullable Path file, PrintWriter out) {
        Comparison comparison = Comparison.of(runs.stream()
                .map(run -> StoredRun.open(UserPath.of(run)).results())
                .toList());
        String page = ComparisonMarkdown.of(comparison);
        if (file != null) {
            OwnFile.COMPARISON.requireReplaceable(file);
            Output.write(file, page);
        }
        StepSummary.add(comparison);
        out.println(page);
        return Exit.DONE;
    }
}
