package io.github.stbench.report;

import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.run.Run;
import io.github.stbench.report.viewer.DatasetSearch;
import io.github.stbench.report.viewer.Frames;
import io.github.stbench.report.viewer.Viewer;
import java.util.List;
import java.util.Optional;

/** What people read of a run, beside its {@code results.json}. */
public final class Reports {
    private Reports() {}

    public static void write(RunFolder folder, Results results) {
        StoredRun run = new StoredRun(folder.path(), results);
        write(folder, run, DatasetSearch.find(List.of(run)).map(CaseReader::new));
    }

    /** The same straight after a run, which still has its cases and dataset at hand. */
    public static void write(RunFolder folder, Results results, Run run) {
        write(
                folder,
                StoredRun.justWritten(folder.path(), results, run.endedCases()),
                Optional.of(run.dataset().reader()));
    }

    private static void write(RunFolder folder, StoredRun run, Optional<CaseReader> dataset) {
        folder.writeMarkdown(ResultsMarkdown.of(run.results()));
        StepSummary.add(run);
        new Viewer(List.of(run), dataset, Frames.QUESTIONS).write(folder.path().resolve(RunFolder.VIEW));
    }
}
