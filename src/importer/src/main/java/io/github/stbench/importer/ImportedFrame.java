package io.github.stbench.importer;

import io.github.stbench.Camera;
import io.github.stbench.Status;
import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.robot.FrameSituation;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.visibility.FrameViewpoint;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A frame of a recording as its shift holds it. Poses are rounded as stored, so golds rest on what an agent is told. */
record ImportedFrame(RecordedFrame source, double t, PoseLine line, Camera camera) implements FrameSituation {
    private static final String PHASE = "moving";

    static ImportedFrame of(CalibratedRecording recording, int k, int task, LocalDateTime start) {
        List<RecordedFrame> frames = recording.source().frames();
        RecordedFrame frame = frames.get(k);
        double t = Decimals.round(frame.time() - frames.get(0).time(), 3);
        PoseLine line = PoseLine.of(
                k,
                start.plusSeconds((long) t),
                recording.base(frame),
                recording.camera(frame),
                new Status(PHASE, task, Map.of()),
                Optional.empty());
        return new ImportedFrame(
                frame,
                t,
                line,
                line.camera().toCamera(recording.colourLens(), line.pose().yawDeg()));
    }

    FrameViewpoint viewpoint() {
        Vector3 eye = camera.position();
        return new FrameViewpoint(
                line.k(),
                line.toStatus().task(),
                this,
                UprightPose.of(eye.x(), eye.y(), camera.yawDeg()).atHeight(eye.z()),
                camera.lens().fy());
    }

    @Override
    public UprightPose base() {
        return UprightPose.of(
                line.pose().pos().x(), line.pose().pos().y(), line.pose().yawDeg());
    }

    @Override
    public double pitchDeg() {
        return camera.pitchDeg();
    }

    @Override
    public String phase() {
        return PHASE;
    }

    @Override
    public String subgoal() {
        return "";
    }

    /** Nothing is known of a real scene but what the frames show. */
    @Override
    public List<PlacedThing> things() {
        return List.of();
    }
}
