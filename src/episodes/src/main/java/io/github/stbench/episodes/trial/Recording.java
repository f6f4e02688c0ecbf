package io.github.stbench.episodes.trial;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.Programs;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.world.Helper;
import io.github.stbench.episodes.world.Located;
import io.github.stbench.episodes.world.Spot;
import io.github.stbench.episodes.world.State;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.rendering.Jpeg;
import io.github.stbench.simulator.robots.Routine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Thins an episode's steps to the moments that a replay needs. It renders after the end, so on no brain's time. */
final class Recording {
    private static final String FRAMES = "artifacts/frames";
    private static final String FRAME = "%04d.jpg";
    private static final Routine.KeyframeRule RULE = Helper.FRAMES;

    private Recording() {}

    static List<Moment> make(Episode episode, Path trial, boolean withPictures) {
        List<State> states = episode.history();
        List<Moment> moments = new ArrayList<>();
        State pictured = states.get(0);
        int pictures = 0;
        for (int step = 0; step < states.size(); step++) {
            State state = states.get(step);
            boolean isKey = step == 0 || step == states.size() - 1 || looksNew(pictured, state);
            if (!isKey && state.touched().isEmpty() && !changesPace(states.subList(step - 1, step + 2))) {
                continue;
            }
            String picture = null;
            if (isKey && withPictures) {
                picture = FRAMES + "/" + String.format(Locale.ROOT, FRAME, pictures++);
                Disk.write(trial.resolve(picture), Jpeg.encode(episode.optics().picture(state)));
            }
            pictured = isKey ? state : pictured;
            moments.add(new Moment(
                    moments.size(),
                    Text.round(step * Helper.STEP_S, 1),
                    step,
                    Spot.of(state.base()),
                    Text.round(state.tiltDeg(), 2),
                    state.touched().isPresent(),
                    Located.in(state, prop -> true),
                    picture));
        }
        if (withPictures) {
            Programs.find("ffmpeg").ifPresent(ffmpeg -> film(ffmpeg, trial.toAbsolutePath()));
        }
        return moments;
    }

    private static boolean looksNew(State pictured, State now) {
        return !now.things().equals(pictured.things())
                || now.base().at().distance(pictured.base().at()) >= RULE.moveM()
                || Math.abs(turn(pictured, now)) >= RULE.turnDeg()
                || Math.abs(now.tiltDeg() - pictured.tiltDeg()) >= RULE.turnDeg();
    }

    /** Whether the middle one of three states is off the even course from the first to the last. */
    private static boolean changesPace(List<State> three) {
        Vec2 halfway = three.get(0).base().at().towards(three.get(2).base().at(), 0.5);
        return halfway.distance(three.get(1).base().at()) > 0.005
                || Math.abs(turn(three.get(0), three.get(1)) - turn(three.get(1), three.get(2))) > 0.5;
    }

    private static double turn(State from, State to) {
        return Math.IEEEremainder(to.base().yawDeg() - from.base().yawDeg(), 360);
    }

    /** The film is a convenience, so its failure costs no trial. */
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
