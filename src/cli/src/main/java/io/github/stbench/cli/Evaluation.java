package io.github.stbench.cli;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.CaseEntry;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.Schedule;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.report.Reports;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes a system through some cases of a suite to its result files, for the commands that do so. */
record Evaluation(SystemUnderTest system, Suite suite, List<CaseInfo> cases, Path out, Screen screen, PrintWriter err) {

    /** The results, and how each case went. */
    record Outcome(Results results, List<CaseResult> cases, boolean closedWell, Optional<String> notNew) {
        int exitCode() {
            return results.partial() || !closedWell ? Exit.PARTIAL : Exit.DONE;
        }
    }

    Surroundings surroundings() {
        return new Surroundings(suite.folder(), CacheFolder.locate().toAbsolutePath(), out.toAbsolutePath());
    }

    /** Refuses what cannot run, and only then generates or downloads. */
    RunPlan plan(CaseOptions options, Schedule schedule) {
        Dataset.requireOutside(suite.folder(), out);
        system.preflight(surroundings());
        options.prepare(suite, cases, screen);
        return new RunPlan(system, surroundings(), suite.dataset(), cases, options, schedule);
    }

    Narrator introduce(RunPlan plan) {
        screen.println("stbench: " + Text.oneLine(system.name(), 200) + " on " + Text.count(cases.size(), "case")
                + " of the " + plan.dataset().provenance().text()
                + (plan.repeats() == 1 ? "" : ", " + plan.repeats() + " times each")
                + (system.sandbox().equals(Sandbox.NONE.word()) ? "; no sandbox, so unverified" : ""));
        return new Narrator(String.valueOf(out.toAbsolutePath().normalize().getFileName()), plan, screen, err);
    }

    Outcome run(RunPlan plan, RunFolder folder) throws InterruptedException {
        try (screen;
                Run run = Run.start(plan, folder, introduce(plan))) {
            Run.Ending ending = Interruption.guard(run::finish, () -> save(run, folder), err);
            new Reports(folder, plan.dataset()).write(ending.results(), List.of());
            ending.closeFailure().ifPresent(failure -> err.println(Text.stackTrace(failure)));
            List<CaseResult> results = new ArrayList<>();
            for (CaseInfo info : cases) {
                results.add(run.await(info));
            }
            return new Outcome(ending.results(), results, ending.closeFailure().isEmpty(), run.notNew());
        }
    }

    private static String save(Run run, RunFolder folder) throws InterruptedException {
        Results results = run.abandon();
        Reports.write(folder, results);
        return Text.count(results.cases().stream().filter(CaseEntry::finished).count(), "finished case") + " kept in "
                + folder.path();
    }
}
