package io.github.stbench.cli;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.Suites;
import io.github.stbench.core.system.SystemUnderTest;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs a system on one case and scores it.",
        footer = {"%nExample:", "  stbench run my_agent/agent.py:MyAgent data/private/0b29b8dc4f4d5002 --local"})
final class RunCommand extends Action {
    @Parameters(index = "0", paramLabel = "SYSTEM", description = SystemOptions.FORMS)
    private String name = "";

    @Parameters(index = "1", paramLabel = "CASE_DIR", description = "DATASET/private/<case id>.")
    private Path caseFolder = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the case's files go, over any earlier ones; under runs/ by default.")
    private @Nullable Path out;

    @Mixin
    private final SystemOptions options = new SystemOptions();

    @Override
    public Integer call() throws InterruptedException {
        SystemUnderTest system = options.system(name);
        Suite suite = Suites.inFolder(dataset());
        CaseInfo info = Choices.pick(
                "case with questions and golds",
                String.valueOf(Disk.real(caseFolder).getFileName()),
                suite.cases(),
                CaseInfo::id);
        Path folder = out != null ? out : SystemOptions.defaultFolder(name, info.id());

        CaseResult result;
        try (Screen screen = screen()) {
            Evaluation evaluation = new Evaluation(system, suite, List.of(info), folder, screen, err());
            RunPlan plan = evaluation.plan(options, false);
            result = play(plan, new CaseFolder(folder), evaluation.introduce(plan));
        }
        if (!(result instanceof CaseResult.Played played)) {
            throw new BadInputException(result.status().replaceFirst("^refused: ", ""));
        }
        out().println(played.status() + ": " + Text.count(played.questions().size(), "answer") + " in " + folder);
        Double headline = played.summary().scores().headline().mean();
        if (played.finished() && headline != null) {
            out().println("headline " + Text.signed(headline, 3) + " over "
                    + Text.count(played.questions().size(), "question"));
        }
        return played.finished() ? Exit.DONE : Exit.PARTIAL;
    }

    private CaseResult play(RunPlan plan, CaseFolder folder, Narrator narrator) throws InterruptedException {
        Thread player = Thread.currentThread();
        CountDownLatch stopped = new CountDownLatch(1);
        return Interruption.guard(
                () -> {
                    try {
                        CaseResult result = Run.single(plan, folder, narrator);
                        narrator.caseEnded(result);
                        return result;
                    } finally {
                        stopped.countDown();
                    }
                },
                () -> {
                    player.interrupt();
                    return stopped.await(1, TimeUnit.MINUTES)
                            ? "the agent is stopped"
                            : "the agent may still be running";
                },
                err());
    }

    private Path dataset() {
        Path parent = Disk.real(caseFolder).getParent();
        if (parent == null || !parent.endsWith("private")) {
            throw new BadInputException(caseFolder + " is not a case's folder, DATASET/private/<case id>");
        }
        return requireNonNull(parent.getParent());
    }
}
