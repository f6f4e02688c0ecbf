package io.github.stbench.episodes.trial;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.episodes.play.Exchange;
import io.github.stbench.episodes.play.Outcome;
import io.github.stbench.episodes.play.Spend;
import io.github.stbench.episodes.task.Evidence;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A finished trial, scored or not. */
public record Trial(Path folder, Config config, Result result) {
    /** Whether a trial got as far as its last file. */
    public static boolean isFinished(Path folder) {
        return Files.exists(folder.resolve(TrialFolder.RESULT)) && Files.exists(folder.resolve(TrialFolder.CONFIG));
    }

    public static Trial read(Path folder) {
        Fields config = versioned(folder.resolve(TrialFolder.CONFIG), "trial_name", "task", "harness", "provenance");
        Fields result = versioned(folder.resolve(TrialFolder.RESULT), "status", "cost");
        return new Trial(folder, config.as(Config.class), result.as(Result.class));
    }

    /** The finished trials of a run, in the order of their names. */
    public static List<Trial> readAll(Path out) {
        return Disk.list(out).stream()
                .filter(Trial::isFinished)
                .map(Trial::read)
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
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(result.episode());
    }

    public boolean scored() {
        return verdict().isPresent();
    }

    public boolean passed() {
        return verdict().filter(Verdict::success).isPresent();
    }

    /** Whether the brain crashed, hung or never had its chance, as against doing the task well or badly. */
    public boolean broke() {
        return result.exceptionInfo() != null
                || verdict()
                        .map(verdict ->
                                verdict.outcome() == Outcome.AGENT_EXITED || verdict.outcome() == Outcome.AGENT_TIMEOUT)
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
        return Stream.of(verdict().map(Verdict::detail), exit, thrown)
                .flatMap(Optional::stream)
                .collect(joining("; "));
    }

    public double thinkingS() {
        return result.thinkingS();
    }

    public Spend cost() {
        return result.cost();
    }

    public Evidence evidence() {
        return JsonFiles.document(folder.resolve(TrialFolder.STATE)).as(Evidence.class);
    }

    public Plan plan() {
        return JsonFiles.document(folder.resolve(TrialFolder.PLAN)).as(Plan.class);
    }

    public List<Moment> frames() {
        return JsonFiles.lines(folder.resolve(TrialFolder.FRAMES)).stream()
                .map(line -> line.as(Moment.class))
                .toList();
    }

    public List<Exchange> trace() {
        return JsonFiles.lines(folder.resolve(TrialFolder.TRACE)).stream()
                .map(line -> line.as(Exchange.class))
                .toList();
    }

    private static Fields versioned(Path file, String... required) {
        Fields document = JsonFiles.document(file);
        Fields format = document.get("format");
        format.expect(format.integer() == TrialFolder.FORMAT, TrialFolder.FORMAT + ", the only one this stbench reads");
        Stream.of(required)
                .map(document::get)
                .forEach(value -> value.require(!value.node().isNull(), "is null"));
        return document;
    }
}
