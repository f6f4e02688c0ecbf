package io.github.stbench.report;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CiFile;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.report.ci.JunitXml;
import io.github.stbench.report.ci.TrendMetrics;
import io.github.stbench.report.viewer.CaseJavaScriptWriter;
import io.github.stbench.report.viewer.DatasetSearch;
import io.github.stbench.report.viewer.PictureInclusionMode;
import io.github.stbench.report.viewer.ViewerWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What people read of a run, beside its {@code results.json}. */
public final class ReportWriter {
    private final RunFolder folder;
    private final CaseJavaScriptWriter scripts;
    private final Map<String, CaseResult> added = new HashMap<>();

    public ReportWriter(RunFolder folder, Dataset dataset) {
        this(folder, Optional.of(dataset.reader()));
    }

    private ReportWriter(RunFolder folder, Optional<CaseReader> dataset) {
        this.folder = folder;
        this.scripts = new CaseJavaScriptWriter(
                folder.path().resolve(RunFolder.VIEW), dataset, PictureInclusionMode.QUESTIONS);
    }

    public static void write(RunFolder folder, RunResults results) {
        Optional<Path> dataset = DatasetSearch.find(List.of(new StoredRun(folder.path(), results)));
        new ReportWriter(folder, dataset.map(CaseReader::new)).write(results, List.of());
    }

    /** Tells CI servers of a benchmark that came to no results, so that they do not show an earlier run's. */
    public static void writeFailure(RunFolder folder, String title, String cause) {
        for (CiFile file : CiFile.values()) {
            file.replaceIn(
                    folder.path(),
                    file == CiFile.JUNIT ? Optional.of(JunitXml.ofFailure(title, cause)) : Optional.empty());
        }
        StepSummary.addFailure(folder.path(), title, cause);
    }

    /**
     * Writes a case's part of the page while the agent is busy with the next. A case with a fault waits to be read from its
     * folder, where the fault is worded and cleared of secrets.
     */
    public void add(CaseResult result) {
        if (result.finished()
                && result.questions().stream()
                        .allMatch(question -> question.fault().isEmpty())) {
            try {
                scripts.writeAhead(result, folder.caseFolder(result.info().id()));
                added.put(result.info().id(), result);
            } catch (BadInputException unwritable) {
                // It is tried again with the page, and reported then.
            }
        }
    }

    public void write(RunResults results, List<GateVerdict> verdicts) {
        StoredRun run = new StoredRun(folder.path(), results, added);
        folder.writeMarkdown(ResultsMarkdown.of(results));
        StepSummary.add(run, verdicts);
        CiFile.JUNIT.replaceIn(folder.path(), Optional.of(JunitXml.of(run, verdicts)));
        Optional<TrendMetrics> metrics = Optional.of(new TrendMetrics(results)).filter(TrendMetrics::hasScores);
        CiFile.METRICS.replaceIn(folder.path(), metrics.map(TrendMetrics::openMetrics));
        CiFile.SCORES.replaceIn(folder.path(), metrics.map(found -> found.benchmarkJson(true)));
        CiFile.COSTS.replaceIn(folder.path(), metrics.map(found -> found.benchmarkJson(false)));
        new ViewerWriter(List.of(run)).write(scripts);
    }
}
