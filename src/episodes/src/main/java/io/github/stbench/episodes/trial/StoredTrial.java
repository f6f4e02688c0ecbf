package io.github.stbench.episodes.trial;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.episodes.play.EpisodeEnding;
import io.github.stbench.episodes.play.ReportedSpend;
import io.github.stbench.episodes.play.TraceLine;
import io.github.stbench.episodes.task.FinalEvidence;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

public record StoredTrial(Path folder, TrialConfig config, TrialResult result) {
    /** Whether a trial got as far as its last file. */
    public static boolean isFinished(Path folder) {
        return Files.exists(folder.resolve(TrialFolder.RESULT)) && Files.exists(folder.resolve(TrialFolder.CONFIG));
    }

    public static StoredTrial read(Path folder) {
        LocatedJson config =
                versioned(folder.resolve(TrialFolder.CONFIG), "trial_name", "task", "harness", "provenance");
        LocatedJson result = versioned(folder.resolve(TrialFolder.RESULT), "status", "cost");
        return new StoredTrial(folder, config.as(TrialConfig.class), result.as(TrialResult.class));
    }

    /** The finished trials of a run, in the order of their names. */
    public static List<StoredTrial> readAll(Path out) {
        return Disk.list(out).stream()
                .filter(StoredTrial::isFinished)
                .map(StoredTrial::read)
                .toList();
    }

    public String task() {
        return config.task();
    }

    public String brain() {
        return config.harness();
    }

    public long seed() {
        return config.seed();
    }

    /** Empty if the trial is unscored. */
    public Optional<TaskVerdict> verdict() {
        return Optional.ofNullable(result.episode());
    }

    public boolean scored() {
        return verdict().isPresent();
    }

    public boolean passed() {
        return verdict().filter(TaskVerdict::success).isPresent();
    }

    /** Whether the brain crashed, hung or could not be run, whatever it did in the task. */
    public boolean broke() {
        return result.exceptionInfo() != null
                || verdict()
                        .map(verdict -> verdict.outcome() == EpisodeEnding.AGENT_EXITED
                                || verdict.outcome() == EpisodeEnding.AGENT_TIMEOUT)
                        .orElse(true);
    }

    /** A word to group failures by: the first failed check, else the outcome, else {@code unscored}. */
    public String reason() {
        return verdict()
                .map(verdict -> requireNonNullElse(
                        verdict.failedCheck(), verdict.outcome().word()))
                .orElse("unscored");
    }

    /** What went wrong, in words; empty if the trial passed. */
    public String detail() {
        if (passed()) {
            return "";
        }
        Optional<String> exit = Optional.ofNullable(result.agentReturnCode())
                .filter(code -> code != 0)
                .map(code -> "exit code " + code);
        Optional<String> thrown = Optional.ofNullable(result.exceptionInfo())
                .map(info -> info.exceptionType()
                        + (info.exceptionMessage().isEmpty() ? "" : ": " + info.exceptionMessage()));
        return Stream.of(verdict().map(TaskVerdict::detail), exit, thrown)
                .flatMap(Optional::stream)
                .collect(joining("; "));
    }

    public double thinkingS() {
        return result.thinkingS();
    }

    public ReportedSpend cost() {
        return result.cost();
    }

    public FinalEvidence evidence() {
        return JsonFiles.document(folder.resolve(TrialFolder.STATE)).as(FinalEvidence.class);
    }

    public TopDownPlan plan() {
        return JsonFiles.document(folder.resolve(TrialFolder.PLAN)).as(TopDownPlan.class);
    }

    public List<ReplayFrameLine> frames() {
        return JsonFiles.lines(folder.resolve(TrialFolder.FRAMES)).stream()
                .map(line -> line.as(ReplayFrameLine.class))
                .toList();
    }

    public List<TraceLine> trace() {
        return JsonFiles.lines(folder.resolve(TrialFolder.TRACE)).stream()
                .map(line -> line.as(TraceLine.class))
                .toList();
    }

    private static LocatedJson versioned(Path file, String... required) {
        LocatedJson document = JsonFiles.document(file);
        LocatedJson format = document.get("format");
        format.expect(format.integer() == TrialFolder.FORMAT, TrialFolder.FORMAT + ", the only one this stbench reads");
        Stream.of(required)
                .map(document::get)
                .forEach(value -> value.require(!value.node().isNull(), "is null"));
        return document;
    }
}
