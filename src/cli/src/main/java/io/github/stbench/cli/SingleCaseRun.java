package io.github.stbench.cli;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.JournalFiles;
import io.github.stbench.core.results.OutputFolderKind;
import io.github.stbench.core.results.OwnFileKind;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One case, named by its folder, that is ready to be played into a folder of its own. */
record SingleCaseRun(SuiteRunner evaluation, RunPlan plan) {
    static final String FOLDER = "DATASET/private/<case id>.";
    static final String OUT =
            "Where the case's files go; under runs/ by default. They replace any earlier ones but a language model's.";

    static SingleCaseRun prepare(
            AgentUnderTest agent,
            Path caseFolder,
            @Nullable Path out,
            CaseOptions options,
            ProgressConsole console,
            PrintWriter err) {
        Path real = Disk.real(caseFolder);
        Path parent = real.getParent();
        if (parent == null || !parent.endsWith("private")) {
            throw new BadInputException(caseFolder + " is not a case's folder, DATASET/private/<case id>");
        }
        Suite suite = SuiteResolver.inFolder(requireNonNull(parent.getParent()));
        CaseInfo info = OptionValueParser.pick(
                "case with questions and golds", String.valueOf(real.getFileName()), suite.cases(), CaseInfo::id);
        Path folder = out != null
                ? out
                : DefaultOutputFolder.of(agent.name(), info.id() + (agent.textOnly() ? "-text-only" : ""));
        if (new JournalFiles(folder).showsWork()) {
            throw new BadInputException(
                    folder
                            + " holds a language model's work, which may have been paid for; delete it or choose another --out");
        }
        OutputFolderKind.SINGLE_CASE.require(folder);
        Path holder = Disk.real(folder).getParent();
        if (holder != null
                && holder.endsWith("cases")
                && OwnFileKind.RESULTS.isAt(holder.resolveSibling("results.json"))) {
            throw new BadInputException(folder
                    + " is a case of a whole run, which would take these scores for its own; choose another --out");
        }
        SuiteRunner evaluation = new SuiteRunner(agent, suite, List.of(info), folder, console, err);
        return new SingleCaseRun(evaluation, evaluation.plan(options, SchedulingOptions.inTurn(false)));
    }

    /** Returns the exit code. */
    int play() throws InterruptedException {
        try (ProgressConsole console = evaluation.console()) {
            ConsoleRunListener listener = evaluation.introduce(plan);
            CaseResult result = InterruptHandler.unwind(
                    () -> Run.single(plan, new CaseFolder(evaluation.out()), listener),
                    "the agent is stopped",
                    evaluation.err());
            listener.caseEnded(result);
            if (result instanceof CaseResult.Refused) {
                throw new BadInputException(result.status().replaceFirst("^refused: ", ""));
            }
            console.println(result.status() + ": "
                    + Text.count(result.questions().size(), "answer") + " in " + evaluation.out());
            if (result instanceof CaseResult.Played played && played.finished()) {
                Optional.ofNullable(played.summary().scores().headline().mean())
                        .ifPresent(headline -> console.println("headline " + Text.signed(headline, 3) + " over "
                                + Text.count(played.questions().size(), "question")));
            }
            return result.finished() ? ExitCode.DONE : ExitCode.PARTIAL;
        }
    }
}
