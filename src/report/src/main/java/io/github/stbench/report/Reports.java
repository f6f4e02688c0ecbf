package io.github.stbench.report;

import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.report.viewer.DatasetSearch;
import io.github.stbench.report.viewer.Frames;
import io.github.stbench.report.viewer.Viewer;
import java.util.List;

/** What people read of a run, beside its {@code results.json}. */
public final class Reports {
    private Reports() {}

    public static void write(RunFolder folder, Results results) {
        StoredRun run = new StoredRun(folder.path(), results);
        folder.writeMarkdown(ResultsMarkdown.of(results));
        StepSummary.add(run);
        new Viewer(List.of(run), DatasetSearch.find(List.of(run)), Frames.QUESTIONS)
                .write(folder.path().resolve(RunFolder.VIEW));
    }
}
