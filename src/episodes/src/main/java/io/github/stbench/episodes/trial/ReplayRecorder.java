package io.github.stbench.episodes.trial;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.episodes.world.RobotPoseJson;
import io.github.stbench.episodes.world.WorldState;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.rendering.JpegEncoder;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Thins an episode's steps to the moments that a replay needs. It renders after the end, so it costs the brain no time. */
final class ReplayRecorder {
    private static final String FRAMES = "artifacts/frames";
    private static final String FRAME = "%04d.jpg";
    private static final FrameAndStatusRules.KeyframeRule RULE = HelperDimensions.FRAMES;

    private ReplayRecorder() {}

    static List<ReplayFrameLine> make(Episode episode, Path trial, boolean withPictures) {
        List<WorldState> states = episode.history();
        List<ReplayFrameLine> moments = new ArrayList<>();
        WorldState pictured = states.get(0);
        int pictures = 0;
        for (int step = 0; step < states.size(); step++) {
            WorldState state = states.get(step);
            boolean getsPicture = step == 0 || step == states.size() - 1 || looksNew(pictured, state);
            if (!getsPicture && state.touched().isEmpty() && !changesPace(states.subList(step - 1, step + 2))) {
                continue;
            }
            String picture = null;
            if (getsPicture && withPictures) {
                picture = FRAMES + "/" + String.format(Locale.ROOT, FRAME, pictures++);
                Disk.write(
                        trial.resolve(picture),
                        JpegEncoder.encode(episode.camera().picture(state)));
            }
            pictured = getsPicture ? state : pictured;
            moments.add(new ReplayFrameLine(
                    moments.size(),
                    Text.round(step * HelperDimensions.STEP_S, 1),
                    step,
                    RobotPoseJson.of(state.base()),
                    Text.round(state.tiltDeg(), 2),
                    state.touched().isPresent(),
                    PropPosition.in(state, prop -> true),
                    picture));
        }
        if (withPictures) {
            ExternalPrograms.find("ffmpeg").ifPresent(ffmpeg -> film(ffmpeg, trial.toAbsolutePath()));
        }
        return moments;
    }

    private static boolean looksNew(WorldState pictured, WorldState now) {
        return !now.things().equals(pictured.things())
                || now.base().at().distance(pictured.base().at()) >= RULE.moveM()
                || Math.abs(turn(pictured, now)) >= RULE.turnDeg()
                || Math.abs(now.tiltDeg() - pictured.tiltDeg()) >= RULE.turnDeg();
    }

    /** Whether the middle one of three states is off the even course from the first to the last. */
    private static boolean changesPace(List<WorldState> three) {
        Vec2 halfway = three.get(0).base().at().towards(three.get(2).base().at(), 0.5);
        return halfway.distance(three.get(1).base().at()) > 0.005
                || Math.abs(turn(three.get(0), three.get(1)) - turn(three.get(1), three.get(2))) > 0.5;
    }

    private static double turn(WorldState from, WorldState to) {
        return Math.IEEEremainder(to.base().yawDeg() - from.base().yawDeg(), 360);
    }

    /** A failure to render the replay does not fail the trial. */
    private static void film(Path ffmpeg, Path trial) {
        String frames = trial.resolve(FRAMES).toString().replace("%", "%%") + "/" + FRAME;
        List<String> command = new ArrayList<>(List.of(ffmpeg.toString(), "-v", "error", "-framerate", "4"));
        command.addAll(List.of("-i", frames, "-pix_fmt", "yuv420p"));
        command.add(trial.resolve("artifacts/recording.mp4").toString());
        CapturedCommand exit = CapturedCommand.run(command);
        if (!exit.succeeded()) {
            System.err.println("stbench: ffmpeg made no recording in " + trial + ": " + exit.complaint());
        }
    }
}
