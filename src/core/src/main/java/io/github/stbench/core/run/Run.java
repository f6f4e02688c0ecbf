package io.github.stbench.core.run;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.UsageReport;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;

/**
 * A run in progress: the one runner behind the JUnit engine and the command line.
 *
 * <p>Cases are played on worker threads, and the caller collects them on its own thread in whatever order it likes.
 */
public final class Run implements AutoCloseable {

    private final RunPlan plan;
    private final RunFolder folder;
    private final RunIdentity identity;
    private final AgentFileChangeWatch inputs;
    private final RunListener listener;
    private final LazyAgentLaunch launch;
    private final SpendLimiter limiter;
    private final HungRunAborter earlyStop;
    private final RunScheduler<CaseInfo, CaseResult> scheduler;

    /** How a run ended: its results, as written, and what went wrong in closing the agent. */
    public record FinishedRun(RunResults results, Optional<Throwable> closeFailure) {}

    private Run(
            RunPlan plan, RunFolder folder, RunIdentity identity, AgentFileChangeWatch inputs, RunListener listener) {
        this.plan = plan;
        this.folder = folder;
        this.identity = identity;
        this.inputs = inputs;
        this.listener = listener;
        this.launch = new LazyAgentLaunch(plan);
        this.limiter =
                new SpendLimiter(plan.schedule().spendCap(), folder.spending().tries(), folder.spending()::add);
        // Whether or not those cases are selected now.
        folder.caseFolders()
                .forEach(earlier -> earlier.readSummary()
                        .ifPresent(summary ->
                                limiter.adopt(String.valueOf(earlier.path().getFileName()), cost(summary))));
        this.earlyStop = new HungRunAborter(plan.agent());
        this.scheduler = new RunScheduler<>(plan.workers(), limiter, this::cost);
    }

    /**
     * Starts the cases.
     *
     * @throws BadInputException if the folder cannot take this run; nothing in it has changed then
     */
    public static Run start(RunPlan plan, RunFolder folder, RunListener listener) {
        AgentFileChangeWatch inputs = new AgentFileChangeWatch(plan.agent());
        RunIdentity identity = plan.identity().withInputs(inputs.hashes());
        if (plan.schedule().resume()) {
            folder.requireResumable(identity);
        } else {
            folder.clear();
        }
        Run run = new Run(plan, folder, identity, inputs, listener);
        plan.cases().forEach(run::adoptIfFinished);
        List<CaseResult> kept = List.copyOf(run.scheduler.ended().values());
        if (!kept.isEmpty()) {
            inputs.resume(folder, kept.size() == plan.cases().size());
        }
        listener.resumed(kept);
        // Written first, so that a run that is killed leaves its identity, marked as partial.
        run.write();
        folder.noteDataset(plan.dataset().root());
        plan.cases().stream()

                // What failed last time goes last, so that a run which stops early gets further each time.
                .sorted(comparing(
                        info -> folder.caseFolder(info.id()).readSummary().isPresent()))
                .forEach(info -> run.scheduler.start(info, info.id(), () -> run.play(info), run::caseEnded));
        return run;
    }

    /** Plays a plan's only case into a folder of its own, without results for a whole run. */
    public static CaseResult single(RunPlan plan, CaseFolder folder, RunListener listener) throws InterruptedException {
        LazyAgentLaunch launch = new LazyAgentLaunch(plan);
        if (plan.agent().kind() == AgentUnderTest.Hosting.IN_PROCESS) {
            HeapReserve.hold();
        }
        try {
            RunIdentity identity =
                    plan.identity().withInputs(plan.agent().inputs().hashes());
            return new CaseRunner(plan, identity, launch, listener)
                    .run(plan.cases().get(0), folder);
        } finally {
            launch.close();
        }
    }

    public CaseResult await(CaseInfo info) throws InterruptedException {
        try {
            return scheduler.await(info).orElseGet(() -> new CaseResult.Pending(info));
        } catch (ExecutionException e) {
            CaseResult result =
                    scheduler.ended().getOrDefault(info, new CaseResult.Refused(info, requireNonNull(e.getCause())));
            scheduler.keep(info, result);
            return result;
        }
    }

    /** What to tell the user beside the scores, if all of them are an earlier run's. */
    public Optional<String> notNew() {
        return !scheduler.hasStartedAny() && !scheduler.ended().isEmpty()
                ? Optional.of("Nothing was played: these are the scores that an earlier run left in " + folder.path()
                        + ". Start afresh to play the cases again.")
                : Optional.empty();
    }

    /** Waits for all cases, writes {@code results.json} and closes the agent. */
    public FinishedRun finish() throws InterruptedException {
        for (CaseInfo info : plan.cases()) {
            await(info);
        }
        return new FinishedRun(write(), launch.close());
    }

    /** Stops the running cases and their processes, and writes the results of those that have ended. */
    public RunResults abandon() throws InterruptedException {
        scheduler.stop();
        RunResults results = write();
        launch.close();
        return results;
    }

    /** Tells whatever is still running to stop. */
    @Override
    public void close() {
        scheduler.close();
    }

    private void adoptIfFinished(CaseInfo info) {
        folder.caseFolder(info.id()).readFinished(info).ifPresent(played -> {
            Set<String> qids = plan.dataset().read(info).golds().keySet();
            if (!played.questions().stream()
                    .allMatch(question -> qids.contains(question.row().qid()))) {
                throw new BadInputException(folder.path() + " holds questions of case " + info.id()
                        + " that this dataset lacks; choose another output folder");
            }
            // A killed run's results may not list every finished case.
            if (played.repeats() != plan.repeats()) {
                throw new BadInputException(
                        folder.path() + " holds finished cases, but the repeats differ: " + played.repeats() + " and "
                                + plan.repeats() + "; start afresh or choose another output folder");
            }
            scheduler.keep(info, played);
        });
    }

    private Optional<Double> cost(CaseResult result) {
        if (result instanceof CaseResult.Played played) {
            return cost(played.summary());
        }
        return result instanceof CaseResult.Invalid ? Optional.empty() : Optional.of(0.0);
    }

    /** Whoever says what a case costs has an agent that is not free, even if it reports no model. */
    private Optional<Double> cost(CaseSummary summary) {
        boolean costs = plan.schedule()
                .spendCap()
                .filter(cap -> cap.perCaseUsd().isPresent())
                .isPresent();
        return Optional.ofNullable(new UsageReport(summary.usage()).cost().usd())
                .filter(usd -> usd > 0 || !costs);
    }

    private void caseEnded(CaseResult result) {
        listener.caseEnded(result);
        if (inputs.noteChanges()) {
            write();
        }
    }

    private CaseResult play(CaseInfo info) throws InterruptedException {
        Optional<BadInputException> stopped = earlyStop.reason();
        if (stopped.isPresent()) {
            return new CaseResult.Refused(info, stopped.get());
        }
        int round = earlyStop.caseBegan(info);
        CaseResult result = new CaseRunner(plan, identity, launch, listener).run(info, folder.caseFolder(info.id()));
        earlyStop.caseEnded(result, round);
        return result;
    }

    private synchronized RunResults write() {
        List<CaseResult> cases = plan.cases().stream()
                .map(info -> scheduler.ended().getOrDefault(info, new CaseResult.Pending(info)))
                .toList();
        var circumstances = new RunResults.Circumstances(
                plan.schedule().spendCap().map(SpendCap::totalUsd).orElse(null),
                limiter.heldBack(),
                plan.schedule().shard().orElse(null),
                limiter.tries());
        RunIdentity current = identity.withInputs(inputs.hashes());
        RunResults results = RunResults.of(current, plan.dataset().weights(), cases, circumstances);
        folder.write(results);
        return results;
    }
}
