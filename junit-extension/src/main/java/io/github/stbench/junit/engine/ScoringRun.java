package io.github.stbench.junit.engine;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.suite.LogLineProgress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.jmh.ForkRunner;
import io.github.stbench.jmh.LatencyMeter;
import io.github.stbench.jmh.LatencyOptions;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.LatencySettings;
import io.github.stbench.report.ConsoleSummary;
import io.github.stbench.report.ReportWriter;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The scoring of the cases that an execution needs, from preparing their data to writing the reports. If it cannot even
 * start, every case is refused for that reason.
 */
final class ScoringRun implements AutoCloseable {
    private final BenchmarkConfiguration configuration;
    private final FirstResultCache firstResults;
    private final List<CaseInfo> needed;
    private final Set<CaseInfo> awaited = new HashSet<>();
    private final Queue<CaseResult> unreported = new ArrayDeque<>();
    private @Nullable ClassRunFolders classFolder;
    private @Nullable RunFolder folder;
    private @Nullable Dataset dataset;
    private @Nullable Run run;
    private @Nullable ReportWriter reports;
    private @Nullable RunResults results;
    private Optional<Throwable> refusal = Optional.empty();
    private Optional<Throwable> lateFailure = Optional.empty();

    ScoringRun(BenchmarkConfiguration configuration, List<CaseInfo> needed, FirstResultCache firstResults) {
        this.configuration = configuration;
        this.firstResults = firstResults;
        this.needed = needed;
    }

    /** Does nothing if no case is needed. */
    void start(RunListener listener) {
        if (needed.isEmpty()) {
            return;
        }
        try {
            Optional<SpendCap> cap = configuration.budget().cap(configuration, needed);
            configuration.agent().preflight(configuration.goldFolders());
            classFolder = new ClassRunFolders(configuration.out(), configuration.resume());
            dataset = prepare(classFolder);
            var schedule = new SchedulingOptions(
                    configuration.workers(),
                    configuration.resume(),
                    cap,
                    configuration.cases().shard());
            RunPlan plan = new RunPlan(
                    configuration.agent(),
                    configuration.goldFolders(),
                    dataset,
                    needed,
                    configuration.options(),
                    schedule);
            folder = classFolder.makeRoomFor(RunFolderKey.of(plan), isPart());
            firstResults.folder().set(folder.path());
            run = Run.start(plan, folder, listener);
            reports = new ReportWriter(folder, dataset);
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            refuse(e);
        }
    }

    void refuse(Throwable cause) {
        refusal = Optional.of(cause);
        needed.forEach(info -> firstResults.cases().putIfAbsent(info, new CaseResult.Refused(info, cause)));
    }

    private Dataset prepare(ClassRunFolders folders) {
        Suite suite = configuration.cases().suite();
        try {
            configuration.options().prepare(suite, needed, new LogLineProgress(System.out::println));
            return suite.dataset();
        } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
            if (!configuration.resume() && !isPart()) {
                folders.vacate();
            }
            throw e;
        }
    }

    /** A shard does not count as a part, since a CI script expects to find it in the class's folder. */
    private boolean isPart() {
        return configuration.cases().shard().isEmpty()
                && !Set.copyOf(needed).containsAll(configuration.cases().declared());
    }

    /** The case's first verdict, waiting for it if need be; pending if it was never run. */
    CaseResult resultOf(CaseInfo info) {
        if (run != null && needed.contains(info) && awaited.add(info)) {
            writeAhead();
            try {
                CaseResult result = run.await(info);
                firstResults.cases().putIfAbsent(info, result);
                unreported.add(result);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                firstResults.cases().putIfAbsent(info, new CaseResult.Refused(info, e));
            }
        }
        return firstResults.cases().getOrDefault(info, new CaseResult.Pending(info));
    }

    /** Does the earlier cases' share of the reports while the agent is busy with the next. */
    private void writeAhead() {
        for (CaseResult result = unreported.poll(); result != null && reports != null; result = unreported.poll()) {
            try {
                reports.add(result);
            } catch (RuntimeException unwritable) {
                // It is tried again with the page, and reported then.
            }
        }
    }

    /** Waits for every case, and returns what went wrong after the last: closing the factory or writing the results. */
    Optional<Throwable> finish() {
        if (run != null && results == null && lateFailure.isEmpty()) {
            try {
                Run.FinishedRun ending = run.finish();
                results = ending.results();
                lateFailure = ending.closeFailure();
            } catch (InterruptedException | RuntimeException e) {
                lateFailure = Optional.of(e);
            }
        }
        return lateFailure;
    }

    /** Some cases as they went. The weights are never read when the data could not be opened: no case finished then. */
    ScoredRun scored(List<CaseInfo> cases) {
        return new ScoredRun(
                cases.stream().map(this::resultOf).toList(),
                dataset == null ? CellWeights.UNIFORM : dataset.weights(),
                firstResults.runFolder());
    }

    /**
     * The results as written.
     *
     * @throws BadInputException saying why there are none, and who needs them
     */
    RunResults results(String needer) {
        if (results == null) {
            throw new BadInputException(needer + " needs a scoring run, and that "
                    + finish().map(Text::describe)
                            .or(() -> needed.stream()
                                    .findFirst()
                                    .map(info -> "was " + resultOf(info).status()))
                            .orElse("has no case"));
        }
        return results;
    }

    /** Measures the latency, adds it to the results, and holds it against its limits. */
    GateVerdict judgeLatency(LatencySettings setup) {
        RunResults scoredResults = results("latency");
        LatencyMeter meter = new LatencyMeter(forks(setup.options()));
        List<CaseResult> cases = scored(setup.cases().selected()).cases();
        LatencyReport report = meter.measure(
                cases,
                configuration.options().wrappers().realTime().isPresent() ? 1 : configuration.workers(),
                setup.gate());
        results = scoredResults.withLatency(report);
        requireNonNull(folder).write(results);
        return meter.judge(cases, report, setup.gate());
    }

    /** For a run that has its results. */
    ForkRunner forks(LatencyOptions options) {
        return new ForkRunner(
                configuration.spec(),
                configuration.agent(),
                configuration.options().wrappers(),
                configuration.goldFolders(),
                options,
                requireNonNull(folder).latencyFolder(),
                System.out::println);
    }

    /** Why there are no results, if some were needed. */
    Optional<Throwable> failureWithoutResults() {
        return refusal.or(() -> lateFailure).filter(cause -> results == null);
    }

    /** Writes the reports and prints the table, if there are results. */
    void report(List<GateVerdict> verdicts) {
        if (results != null && folder != null && reports != null) {
            System.out.println(ConsoleSummary.of(results, verdicts, folder.path()));
            Optional.ofNullable(run).flatMap(Run::notNew).ifPresent(System.out::println);
            // The evidence for a miss is already in its test's failure.
            verdicts.stream()
                    .filter(verdict -> verdict.status() == GateVerdict.VerdictStatus.PASSED)
                    .flatMap(verdict -> verdict.evidence().stream())
                    .forEach(System.out::println);
            writeAhead();
            reports.write(results, verdicts);
        }
    }

    @Override
    public void close() {
        if (run != null) {
            run.close();
        }
        if (classFolder != null) {
            classFolder.close();
        }
    }
}
