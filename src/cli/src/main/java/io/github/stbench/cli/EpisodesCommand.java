package io.github.stbench.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.episodes.brain.BrainResolver;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.judge.ChatJudge;
import io.github.stbench.episodes.judge.Judge;
import io.github.stbench.episodes.judge.JudgeAccuracyEvaluation;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.run.EpisodesRunner;
import io.github.stbench.episodes.scorecard.EpisodesConsoleSummary;
import io.github.stbench.episodes.task.EpisodeRules;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.TaskResolver;
import io.github.stbench.episodes.task.TieredApartmentTaskGenerator;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.viewer.ReplayPage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "episodes",
        description = {
            "Lets brains drive the home helper through tasks, and judges them by the state of the world.",
            "Repeating a command goes on where it stopped: scored trials are kept."
        },
        footer = {
            "%nExamples:",
            "  stbench episodes oracle keywords stop --tasks bakeoff",
            "  stbench episodes com.example.MyBrain --classpath target/classes --tasks matrix --tier easy --seed 7",
            "  stbench episodes \"exec:python3 brain.py\" --tasks my-task.json --mode vision"
        })
final class EpisodesCommand extends Subcommand {
    private static final double LONGEST_TIMEOUT_S = 1e6;

    @Parameters(
            paramLabel = "BRAIN",
            arity = "1..*",
            description =
                    "oracle, noop, stop, keywords, a.b.JavaClass, exec:COMMAND, claude:MODEL, codex:MODEL or drive:SYSTEM.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--tasks",
            paramLabel = "SET",
            required = true,
            description = "bakeoff, matrix, or a task file or folder of your own.")
    private String set = "";

    @Option(names = "--tier", paramLabel = "TIER", description = "Only the easy, medium or hard tasks.")
    private @Nullable String tier;

    @Option(
            names = "--only",
            paramLabel = "IDS",
            description = "Only these tasks, by id or its first word, such as 1,4 or fetch,recall-easy.")
    private @Nullable String only;

    @Option(names = "--seed", paramLabel = "N", description = "Draws the matrix; 0 by default.")
    private @Nullable Long seed;

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "state or vision, in place of each task's own; built-in tasks have state.")
    private @Nullable String mode;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "A brain's time for each task; 900 by default.")
    private double timeout = EpisodeLimits.DEFAULT.timeout().toMillis() / 1e3;

    @Option(
            names = "--task-usd",
            paramLabel = "USD",
            description = "What a brain may spend on each task; 5 by default.")
    private double taskUsd = EpisodeLimits.DEFAULT.spendCapUsd();

    @Mixin
    private final ClassPathOption classPath = new ClassPathOption();

    @Option(
            names = "--env",
            paramLabel = "NAME",
            description = "Passes a variable on to a brain's process, which inherits only a harmless few.")
    private List<String> variables = new ArrayList<>();

    @Option(names = "--no-recording", description = "Renders only the pictures a brain asks for, and keeps none.")
    private boolean noRecording;

    @Option(
            names = "--judge",
            paramLabel = "JUDGE",
            description = "Also measures a judge against the exact checks: rules or openai:MODEL. It decides nothing.")
    private @Nullable String judgeName;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            description = "The server of every language model, whether a brain or the judge.")
    private @Nullable String baseUrl;

    @Option(names = "--reasoning", paramLabel = "EFFORT", description = "The effort of a brain's language model.")
    private @Nullable String reasoning;

    @Option(names = "--out", paramLabel = "DIR", description = "Where trials go; under runs/ by default.")
    private @Nullable Path out;

    @Option(names = "--fresh", description = "Plays every selected trial again, rather than keeping scored ones.")
    private boolean fresh;

    @Option(names = "--dry-run", description = "Lists the tasks, and runs nothing.")
    private boolean dryRun;

    @Override
    public Integer call() throws InterruptedException {
        List<BrainUnderTest> brains = brains();
        EpisodeLimits limits = limits();
        List<EpisodeTask> tasks = tasks();
        Optional<Judge> judge = judge(brains.stream().anyMatch(BrainUnderTest::callsModel));
        Path folder = out != null ? out : defaultFolder();
        String size = Text.count(brains.size(), "brain") + " on " + Text.count(tasks.size(), "task");
        if (dryRun) {
            tasks.forEach(task -> out().println(listing(task)));
            out().println(size + "; trials would go to " + folder);
            return ExitCode.DONE;
        }

        out().println("stbench: " + size);
        List<StoredTrial> trials = InterruptHandler.unwind(
                () -> new EpisodesRunner(limits, folder, !fresh).run(brains, tasks, this::printVerdict),
                "repeat the command to go on from the trials in " + folder,
                err());
        EpisodesConsoleSummary summary = EpisodesConsoleSummary.of(trials);
        report(summary, folder);
        boolean judged = judge.isEmpty() || evaluateJudge(judge.get(), summary, folder);
        long unscored = trials.stream().filter(trial -> !trial.scored()).count();
        if (unscored > 0) {
            err().println("stbench: " + Text.count(unscored, "trial") + " unscored; repeat the command to try again");
        }
        return unscored > 0 || !judged ? ExitCode.PARTIAL : ExitCode.DONE;
    }

    private List<BrainUnderTest> brains() {
        for (String variable : variables) {
            if (System.getenv(variable) == null) {
                throw new BadInputException("--env takes the name of a variable that is set, and "
                        + Text.oneLine(variable.replaceFirst("(?s)=.*", "=..."), 80) + " is none");
            }
        }
        List<BrainUnderTest> brains = names.stream()
                .map(name -> new BrainSpec(
                        name, classPath.entries(), variables, new ModelOptions(reasoning, false, baseUrl, null)))
                .map(spec -> BrainResolver.resolve(spec, EpisodesCommand.class.getClassLoader()))
                .toList();
        refuseIf(
                brains.stream().map(BrainUnderTest::name).distinct().count() < brains.size(),
                "a brain is named twice; name each once");
        return brains;
    }

    private EpisodeLimits limits() {
        refuseIf(
                !(timeout > 0 && timeout <= LONGEST_TIMEOUT_S),
                "--timeout takes seconds above 0, a million at most, not " + timeout);
        refuseIf(
                !(taskUsd >= 0 && Double.isFinite(taskUsd)), "--task-usd takes an amount of 0 or more, not " + taskUsd);
        return new EpisodeLimits(Duration.ofMillis((long) Math.ceil(timeout * 1e3)), taskUsd, !noRecording);
    }

    private List<EpisodeTask> tasks() {
        refuseIf(
                seed != null && !set.equalsIgnoreCase(TieredApartmentTaskGenerator.NAME),
                "--seed draws only the matrix; leave it out");
        Optional<ObservationMode> chosen =
                Optional.ofNullable(mode).map(word -> OptionValueParser.pick("mode", word, ObservationMode.class));
        List<String> ids = only == null ? List.of() : List.of(only.split(",", -1));
        return TaskResolver.select(set, requireNonNullElse(seed, 0L), Optional.ofNullable(tier), ids).stream()
                .map(task ->
                        chosen.map(task.rules()::withMode).map(task::withRules).orElse(task))
                .toList();
    }

    private Optional<Judge> judge(boolean brainCallsModel) {
        Optional<Judge> judge = Optional.ofNullable(judgeName).map(name -> Judge.named(name, baseUrl));
        refuseIf(
                baseUrl != null
                        && !brainCallsModel
                        && judge.filter(ChatJudge.class::isInstance).isEmpty(),
                "--base-url is for a language model, as a brain or as --judge openai:MODEL; add one or leave it out");
        refuseIf(reasoning != null && !brainCallsModel, "--reasoning is for a brain that is a language model");
        return judge;
    }

    private Path defaultFolder() {
        String name =
                String.valueOf(UserPath.of(set).toAbsolutePath().normalize().getFileName());
        return DefaultOutputFolder.of(
                "episodes-" + name.toLowerCase(Locale.ROOT).replaceFirst("\\.json$", ""),
                (mode == null ? "" : mode.strip().toLowerCase(Locale.ROOT) + "-") + "seed-"
                        + requireNonNullElse(seed, 0L));
    }

    private void printVerdict(StoredTrial trial) {
        String verdict = trial.passed() ? "passed" : (trial.scored() ? "failed: " : "unscored: ") + trial.detail();
        out().println(Text.oneLine(Text.oneLine(trial.brain(), 60) + " on " + trial.task() + " " + verdict, 400));
        out().flush();
    }

    private void report(EpisodesConsoleSummary summary, Path folder) {
        out().println(System.lineSeparator() + summary.text());
        summary.save(folder);
        ReplayPage.write(summary, folder.resolve(RunFolder.VIEW));
        out().println("Trials: " + folder);
        out().println("Replay: " + folder.resolve(RunFolder.VIEW));
    }

    private boolean evaluateJudge(Judge judge, EpisodesConsoleSummary summary, Path folder)
            throws InterruptedException {
        try {
            JudgeAccuracyEvaluation evaluation = JudgeAccuracyEvaluation.of(judge, summary.grid());
            out().print(System.lineSeparator() + evaluation.text());
            out().flush();
            evaluation.save(folder);
            return true;
        } catch (ExecutionException e) {
            err().println("stbench: the judge broke (" + Text.describe(requireNonNullElse(e.getCause(), e))
                    + "); the verdicts stand, so repeat the command to judge them again");
            return false;
        }
    }

    private static String listing(EpisodeTask task) {
        EpisodeRules rules = task.rules();
        return Text.oneLine(
                task.id() + " (" + task.tier().word() + ", " + rules.mode().word() + ", " + rules.maxSteps()
                        + " steps): " + task.instruction(),
                400);
    }
}
