package io.github.stbench.episodes.run;

import static io.github.stbench.episodes.run.Arena.bakeoff;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Frame;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.Vector3;
import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.trial.ReplayFrameLine;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.world.PropPosition;
import java.awt.Color;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrialFolderTest {
    private static final EpisodeTask MUSING = bakeoff(11);

    private Arena arena;

    @BeforeEach
    void open(@TempDir Path out) {
        arena = new Arena(out);
    }

    @Test
    void theTrajectoryHasTheInstructionAndThenAStepForEachRequest() throws InterruptedException {
        StoredTrial trial = arena.play(MUSING, robo -> {
            robo.moveTo(new Point(1, 2));
            assertThatThrownBy(() -> robo.grip(0)).isInstanceOf(RoboException.class);
            robo.done("Hm.");
        });
        JsonNode atif = JsonFiles.document(trial.folder().resolve("agent/trajectory.json"))
                .node();
        List<JsonNode> steps = atif.get("steps").valueStream().toList();

        assertThat(trial.folder().getFileName().toString()).matches("11-musing__test__[0-9a-f]{6}");
        assertThat(atif.get("schema_version").asText()).isEqualTo("ATIF-v1.7");
        assertThat(atif.get("session_id").asText()).isEqualTo(trial.config().trialName());
        assertThat(steps.get(0).get("message").asText()).isEqualTo("hmm what about the blue");
        assertThat(steps)
                .extracting(
                        step -> step.get("step_id").asInt(),
                        step -> step.get("source").asText(),
                        step -> step.at("/tool_calls/0/function_name").asText())
                .containsExactly(
                        tuple(1, "user", ""),
                        tuple(2, "agent", "move_to"),
                        tuple(3, "agent", "refused"),
                        tuple(4, "agent", "done"));
        assertThat(steps.get(1).at("/tool_calls/0/arguments/pos")).hasToString("[1.0,2.0]");
        assertThat(steps.get(1).at("/observation/results/0/source_call_id"))
                .isEqualTo(steps.get(1).at("/tool_calls/0/tool_call_id"));
        assertThat(steps.get(1).get("llm_call_count").asInt(-1)).isZero();
        assertThat(Arena.trace(trial))
                .extracting(
                        line -> line.get("steps").asInt(),
                        line -> line.at("/resp/ok").asBoolean())
                .containsExactly(tuple(13, true), tuple(13, false), tuple(13, true));
    }

    @Test
    void theMomentsAreFewYetFollowTheWholeWay() throws InterruptedException {
        StoredTrial trial = arena.play(bakeoff(1), "oracle");
        List<ReplayFrameLine> moments = trial.frames();
        double length = IntStream.range(1, moments.size())
                .mapToDouble(i -> moments.get(i)
                        .robot()
                        .position()
                        .distance(moments.get(i - 1).robot().position()))
                .sum();

        assertThat(moments).hasSizeLessThan(trial.result().episode().stepsUsed() / 3);
        assertThat(length).isCloseTo(trial.result().episode().metrics().pathLengthM(), within(0.01));
        assertThat(moments.stream()
                        .flatMap(moment -> moment.things().stream())
                        .filter(thing -> thing.name().equals("red block"))
                        .map(PropPosition::where)
                        .distinct())
                .containsExactly(
                        PropPosition.RestingPlace.FLOOR,
                        PropPosition.RestingPlace.GRIPPER,
                        PropPosition.RestingPlace.BIN);
        assertThat(moments).allMatch(moment -> moment.picture() == null);
        assertThat(trial.folder().resolve("artifacts")).doesNotExist();
    }

    @Test
    void aPictureShowsThingsWhereItsCameraSaysTheyAreAndIsKept() throws InterruptedException {
        List<Frame> frames = new ArrayList<>();

        StoredTrial trial = arena.play(
                MUSING.withRules(MUSING.rules().withMode(ObservationMode.VISION)),
                Arena.of(robo -> {
                    frames.add(robo.look());
                    robo.turn(-90);
                    robo.act(new Action(0, 0, -1, 0), 3);
                    frames.add(robo.look());
                    robo.done("");
                }),
                EpisodeLimits.DEFAULT);

        assertThat(colourAt(frames.get(0), new Vector3(1, 5, 0.08))).matches(c -> c.getGreen() > 2 * c.getRed());
        assertThat(colourAt(frames.get(1), new Vector3(2, 1, 0.08))).matches(c -> c.getRed() > 2 * c.getGreen());
        assertThat(frames).extracting(Frame::k).containsExactly(0, 1);
        assertThat(trial.folder().resolve("artifacts/observations/obs_002_front.jpg"))
                .hasBinaryContent(frames.get(1).jpeg());
        assertThat(trial.folder().resolve(trial.frames().get(0).picture()))
                .hasBinaryContent(frames.get(0).jpeg());
    }

    @Test
    void withFfmpegTheRecordingIsAFilmOfEveryPicture(@TempDir Path temp) throws Exception {
        Arena.needs("ffmpeg");
        StoredTrial trial = new Arena(temp.resolve("100% mine"))
                .play(MUSING, Arena.of(robo -> robo.turn(90)), EpisodeLimits.DEFAULT);
        long pictures = trial.frames().stream()
                .filter(moment -> moment.picture() != null)
                .count();
        Path decoded = Files.createDirectory(temp.resolve("decoded"));

        CapturedCommand exit = CapturedCommand.run(List.of(
                "ffmpeg",
                "-i",
                trial.folder().resolve("artifacts/recording.mp4").toString(),
                decoded + "/%d.jpg"));

        assertThat(exit.succeeded()).as(exit.output()).isTrue();
        assertThat(Disk.list(decoded)).hasSize(4).hasSize((int) pictures);
    }

    private static Color colourAt(Frame frame, Vector3 point) {
        Pixel pixel = frame.camera().pixel(point).orElseThrow();
        return new Color(frame.image().getRGB((int) pixel.u(), (int) pixel.v()));
    }
}
