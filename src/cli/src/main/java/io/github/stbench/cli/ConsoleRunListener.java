package io.github.stbench.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.suite.SuiteResolver;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Prints a run's progress in frames, a line for each case, and each new kind of failure in full. */
final class ConsoleRunListener implements RunListener {
    private static final int FAILURES_IN_FULL = 3;

    private final String runName;
    private final ProgressConsole console;
    private final PrintWriter err;
    private final Map<CaseInfo, Integer> frames;
    private final long total;
    private final Set<String> told = new HashSet<>();
    private long done;

    ConsoleRunListener(String runName, RunPlan plan, ProgressConsole console, PrintWriter err) {
        this.runName = runName;
        this.console = console;
        this.err = err;
        this.frames = plan.cases().stream()
                .collect(toMap(
                        info -> info,
                        info -> plan.repeats() * framesOf(info, plan.dataset().root())));
        this.total = frames.values().stream().mapToLong(n -> n).sum();
    }

    @Override
    public synchronized void resumed(List<CaseResult> finished) {
        if (!finished.isEmpty()) {
            console.println(
                    runName + ": keeping " + Text.count(finished.size(), "finished case") + " of an earlier run");
        }
        advance(finished.stream()
                .mapToLong(result -> frames.getOrDefault(result.info(), 0))
                .sum());
    }

    @Override
    public synchronized void frameShown() {
        advance(1);
    }

    @Override
    public synchronized void caseEnded(CaseResult result) {
        List<Throwable> faults = result.questions().stream()
                .flatMap(question -> question.fault().stream())
                .toList();
        String failed =
                result.finished() && !faults.isEmpty() ? ", with " + Text.count(faults.size(), "failed question") : "";
        console.println(runName + " " + result.info().id() + ": " + Text.oneLine(result.status(), 500) + failed);
        int shown = 0;
        if (result instanceof CaseResult.Played played) {
            Stream.concat(played.ending().stream(), faults.stream()).forEach(this::tell);
            shown = played.summary().wallS().getOrDefault("observe", List.of()).size();
        }
        if (result instanceof CaseResult.Invalid invalid) {
            tell(invalid.cause());
        }
        advance(Math.max(0, frames.getOrDefault(result.info(), 0) - shown));
    }

    private void tell(Throwable failure) {
        if (told.size() < FAILURES_IN_FULL && told.add(Text.describe(failure))) {
            err.println(Text.stackTrace(failure));
            err.flush();
        }
    }

    private void advance(long more) {
        done = Math.min(total, done + more);
        console.report("running", done, total, "frames");
    }

    private static int framesOf(CaseInfo info, Path dataset) {
        try {
            return requireNonNull(
                    SuiteResolver.inFolder(dataset).frames(List.of(info)).get(info));
        } catch (BadInputException refusedWhenItsTurnComes) {
            return 0;
        }
    }
}
