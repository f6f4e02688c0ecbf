package io.github.stbench.cli;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.report.ReportWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

record SuiteRunner(
        AgentUnderTest agent, Suite suite, List<CaseInfo> cases, Path out, ProgressConsole console, PrintWriter err) {

    record Outcome(RunResults results, List<CaseResult> cases, boolean closedWell, Optional<String> notNew) {
        int exitCode() {
            return results.partial() || !closedWell ? ExitCode.PARTIAL : ExitCode.DONE;
        }
    }

    GoldFolders goldFolders() {
        return new GoldFolders(suite.folder(), CacheFolder.locate().toAbsolutePath(), out.toAbsolutePath());
    }

    /** Refuses what cannot run, and only then generates or downloads. */
    RunPlan plan(CaseOptions options, SchedulingOptions schedule) {
        Dataset.requireOutside(suite.folder(), out);
        agent.preflight(goldFolders());
        options.prepare(suite, cases, console);
        return new RunPlan(agent, goldFolders(), suite.dataset(), cases, options, schedule);
    }

    ConsoleRunListener introduce(RunPlan plan) {
        console.println("stbench: " + Text.oneLine(agent.name(), 200) + " on " + Text.count(cases.size(), "case")
                + " of the " + plan.dataset().provenance().text()
                + (plan.repeats() == 1 ? "" : ", " + plan.repeats() + " times each")
                + (agent.sandbox().equals(SandboxKind.NONE.word()) ? "; no sandbox, so unverified" : ""));
        return new ConsoleRunListener(
                String.valueOf(out.toAbsolutePath().normalize().getFileName()), plan, console, err);
    }

    Outcome run(RunPlan plan, RunFolder folder) throws InterruptedException {
        try (console;
                Run run = Run.start(plan, folder, introduce(plan))) {
            Run.FinishedRun ending = InterruptHandler.guard(run::finish, () -> save(run, folder), err);
            new ReportWriter(folder, plan.dataset()).write(ending.results(), List.of());
            ending.closeFailure().ifPresent(failure -> err.println(Text.stackTrace(failure)));
            List<CaseResult> results = new ArrayList<>();
            for (CaseInfo info : cases) {
                results.add(run.await(info));
            }
            return new Outcome(ending.results(), results, ending.closeFailure().isEmpty(), run.notNew());
        }
    }

    private static String save(Run run, RunFolder folder) throws InterruptedException {
        RunResults results = run.abandon();
        ReportWriter.write(folder, results);
        long finished =
                results.cases().stream().filter(ResultsCaseEntry::finished).count();
        return Text.count(finished, "finished case") + " kept in " + folder.path();
    }
}
