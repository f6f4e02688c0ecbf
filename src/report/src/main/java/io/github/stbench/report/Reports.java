package io.github.stbench.report;

import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.RunFolder;

/** What people read of a run, beside its {@code results.json}. */
public final class Reports {
    private Reports() {}

    public static void write(RunFolder folder, Results results) {
        folder.writeMarkdown(ResultsMarkdown.of(results));
    }
}
