package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.RunFolder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * A run in progress: the one runner behind the JUnit engine and every other door.
 *
 * <p>Cases are played on worker threads, and the caller collects them on its own thread in whatever order it likes.
 */
public final class Run implements AutoCloseable {
    private final RunPlan plan;
    private final RunFolder folder;
    private final SharedSystem system;
    private final ExecutorService workers;
    private final Map<CaseInfo, Future<CaseResult>> futures = new LinkedHashMap<>();

    /** How a run ended: its results, as written, and what went wrong in closing the system. */
    public record Ending(Results results, Optional<Throwable> closeFailure) {}

    private Run(RunPlan plan, RunFolder folder) {
        this.plan = plan;
        this.folder = folder;
        this.system = new SharedSystem(plan.system(), plan.timeouts());
        this.workers = Executors.newFixedThreadPool(plan.workers(), work -> {
            Thread worker = new Thread(work, "stbench-worker");
            worker.setDaemon(true);
            return worker;
        });
    }

    /**
     * Starts the cases.
     *
     * @throws BadInputException if the folder cannot take this run
     */
    public static Run start(RunPlan plan, RunFolder folder) {
        if (plan.resume()) {
            folder.requireResumable(plan.stamp(), plan.dataset().provenance());
        } else {
            folder.clear();
        }
        Run run = new Run(plan, folder);
        // Written first, so that a run that is killed leaves its stamp, marked as partial.
        folder.write(run.results(
                plan.cases().stream().<CaseResult>map(CaseResult.Pending::new).toList()));
        CaseRunner runner = new CaseRunner(plan, folder, run.system);
        plan.cases().forEach(info -> run.futures.put(info, run.workers.submit(() -> runner.run(info))));
        return run;
    }

    /** Waits for one of the plan's cases. */
    public CaseResult await(CaseInfo info) throws InterruptedException {
        try {
            return requireNonNull(futures.get(info)).get();
        } catch (ExecutionException e) {
            return new CaseResult.Refused(info, requireNonNull(e.getCause()));
        }
    }

    /** Waits for all cases, closes the system and writes {@code results.json}. */
    public Ending finish() throws InterruptedException {
        List<CaseResult> cases = new ArrayList<>();
        for (CaseInfo info : plan.cases()) {
            cases.add(await(info));
        }
        Results results = results(cases);
        folder.write(results);
        return new Ending(results, system.close());
    }

    /** Abandons whatever is still running. */
    @Override
    public void close() {
        workers.shutdownNow();
    }

    private Results results(List<CaseResult> cases) {
        return Results.of(plan.stamp(), plan.dataset(), cases);
    }
}
