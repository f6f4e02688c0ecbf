package io.github.stbench.episodes.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.SecretRedactor;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.play.EpisodeEnding;
import io.github.stbench.episodes.play.ReportedSpend;
import io.github.stbench.episodes.play.RequestDispatcher;
import io.github.stbench.episodes.play.TraceLine;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.TrialResult.AgentInfo;
import io.github.stbench.episodes.trial.TrialResult.ExceptionInfo;
import io.github.stbench.episodes.trial.TrialResult.ModelInfo;
import io.github.stbench.episodes.trial.TrialResult.Rewards;
import io.github.stbench.episodes.trial.TrialResult.TrialStatus;
import io.github.stbench.episodes.trial.TrialResult.VerifierResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a trial's folder. It lies outside the brain's workspace, and the verdict goes in once the brain has stopped. */
public record TrialFolder(Path path, TrialConfig config) {
    public static final int FORMAT = 1;

    static final String CONFIG = "config.json";
    static final String RESULT = "result.json";
    static final String STATE = "episode/state.json";
    static final String PLAN = "episode/plan.json";
    static final String TRACE = "episode/trace.jsonl";
    static final String FRAMES = "episode/frames.jsonl";

    public static final String STDOUT = "stdout.jsonl";
    public static final String STDERR = "stderr.txt";

    private static final String FILES =
            "config\\.json|agent/(stdout\\.jsonl|stderr\\.txt|trajectory\\.json)|verifier/reward\\.txt"
                    + "|episode/((state|plan|result)\\.json|(trace|frames)\\.jsonl)"
                    + "|artifacts/(recording\\.mp4|frames/\\d+\\.jpg|observations/obs_\\d+_front\\.jpg)";

    /** The same for the same task, seed and brain, which is how a run finds what it has done. */
    public static String name(EpisodeTask task, String typed) {
        String brain = SecretRedactor.hideTyped(typed);
        return safe(task.id()) + "__" + safe(brain) + "__"
                + Sha256.hex(task.set(), task.id(), task.seed(), brain).substring(0, 6);
    }

    /** Takes the place of any earlier trial of that name, and of nothing else in its folder. */
    public static TrialFolder begin(Path out, TrialConfig config) {
        TrialFolder folder = new TrialFolder(out.resolve(config.trialName()), config);
        Disk.delete(folder.path.resolve(RESULT));
        Disk.deleteMatching(folder.path, FILES);
        folder.write(CONFIG, config);
        Stream.of(STDOUT, STDERR)
                .forEach(name -> RedactedOutput.write(folder.agent().resolve(name), ""));
        return folder;
    }

    public Path agent() {
        return path.resolve("agent");
    }

    public Path observations() {
        return path.resolve("artifacts/observations");
    }

    /** Keeps what happened, whether or not it can be scored. */
    public void record(Episode episode, RequestDispatcher dispatcher, boolean withPictures) {
        List<TraceLine> trace = dispatcher.trace();
        RedactedOutput.write(path.resolve(TRACE), Json.lines(trace));
        write(STATE, episode.evidence());
        RedactedOutput.write(path.resolve(PLAN), Json.line(TopDownPlan.of(episode.task())) + "\n");
        RedactedOutput.write(path.resolve(FRAMES), Json.lines(ReplayRecorder.make(episode, path, withPictures)));
        write("agent/trajectory.json", AtifTrajectory.of(config, trace, dispatcher.spend()));
    }

    public StoredTrial scored(TaskVerdict verdict, BrainRunOutcome run, RequestDispatcher dispatcher) {
        write("episode/result.json", verdict);
        RedactedOutput.write(path.resolve("verifier/reward.txt"), verdict.success() ? "1\n" : "0\n");
        return finish(TrialStatus.COMPLETED, verdict, run, dispatcher);
    }

    public StoredTrial unscored(Throwable cause, Duration time, RequestDispatcher dispatcher) {
        TrialStatus status = cause instanceof InterruptedException ? TrialStatus.CANCELLED : TrialStatus.ERROR;
        return finish(status, null, new BrainRunOutcome(time, null, cause), dispatcher);
    }

    private StoredTrial finish(
            TrialStatus status, @Nullable TaskVerdict verdict, BrainRunOutcome run, RequestDispatcher dispatcher) {
        Throwable thrown = run.thrown();
        if (thrown != null) {
            append(agent().resolve(STDERR), Text.stackTrace(thrown));
        }
        ReportedSpend spend = dispatcher.spend();
        Instant now = Instant.now();
        ModelInfo model =
                spend.models().stream().findFirst().map(ModelInfo::new).orElse(null);
        TrialResult result = new TrialResult(
                FORMAT,
                config.task(),
                config.trialName(),
                status,
                new AgentInfo(config.harness(), model),
                verdict == null ? null : new VerifierResult(new Rewards(verdict.success() ? 1 : 0)),
                verdict,
                run.exitCode(),
                verdict != null && verdict.outcome() == EpisodeEnding.AGENT_TIMEOUT,
                verdict != null && verdict.outcome() == EpisodeEnding.BUDGET_STOP,
                thrown == null ? null : ExceptionInfo.of(thrown),
                config.startedAt(),
                now.toString(),
                seconds(Duration.between(Instant.parse(config.startedAt()), now)),
                seconds(run.time().minus(dispatcher.busy())),
                spend);
        write(RESULT, result);
        return new StoredTrial(path, config, result);
    }

    private void write(String name, Object content) {
        RedactedOutput.write(path.resolve(name), Json.document(content));
    }

    private static void append(Path file, String text) {
        try {
            Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    private static double seconds(Duration time) {
        return Text.round(Math.max(0, time.toNanos() / 1e9), 3);
    }

    private static String safe(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9.-]+", "_");
        return plain.substring(0, Math.min(plain.length(), 60));
    }
}
