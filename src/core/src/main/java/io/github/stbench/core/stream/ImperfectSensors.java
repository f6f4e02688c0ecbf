package io.github.stbench.core.stream;

import io.github.stbench.Camera;
import io.github.stbench.Pose;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.sensing.BgrPicture;
import io.github.stbench.core.sensing.CameraShake;
import io.github.stbench.core.sensing.Exposure;
import io.github.stbench.core.sensing.LocalisationError;
import io.github.stbench.core.sensing.MapCameraTransform;
import io.github.stbench.core.sensing.PictureWarp;
import io.github.stbench.core.sensing.SensorResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Gives the frames of one case as they are under some {@link Conditions}. */
final class ImperfectSensors {
    /** After a longer pause the robot is taken to stand still, and the exposure to have settled. */
    private static final double LONGEST_INTERVAL_S = 10;

    private final Case source;
    private final List<StreamedFrame> frames;
    private final Conditions conditions;

    /** By frame. They are asked for in order, so no picture is usually decoded twice. */
    private final Map<Integer, Exposure> settled = new ConcurrentHashMap<>();

    ImperfectSensors(CaseStream inner, Conditions conditions) {
        this.source = inner.source();
        this.frames = inner.frames();
        this.conditions = conditions;
    }

    StreamedFrame sense(StreamedFrame frame) {
        Camera camera = frame.pose().camera();
        SensorReadings stored = frame.sensors();
        if (!conditions.spoilsPoses()) {
            return frame.withSensors(
                    new SensorReadings(picture(frame, CameraShake.none(camera)), stored.depth(), stored.detections()));
        }
        Pose base = frame.pose().base();
        LocalisationError error = LocalisationError.at(source.info().shiftId(), time(frame.k()));
        FramePose believed = FramePose.of(error.addTo(base), error.addTo(camera, base));
        CameraShake shake = CameraShake.at(source.info().shiftId(), inShift(frame.k()), camera);
        MapCameraTransform axes = MapCameraTransform.of(believed.camera());
        var readings = new SensorReadings(
                picture(frame, shake),
                stored.depth().map(depth -> () -> shake.applyToDepth(depth.bytes())),
                stored.detections()
                        .map(all -> all.stream()
                                .map(found -> shake.applyTo(found, axes))
                                .toList()));
        return new StreamedFrame(
                frame.k(), frame.clock(), believed, frame.velocity(), frame.status(), frame.subgoal(), readings);
    }

    private Optional<FrameImage> picture(StreamedFrame frame, CameraShake shake) {
        return frame.sensors().picture().map(stored -> () -> {
            BgrPicture picture = BgrPicture.decode(stored.bytes());
            if (conditions.spoilsPictures()) {
                expose(picture, frame.k(), shake);
            } else {
                new PictureWarp(shake, shake.steady()).applyTo(picture);
            }
            return picture.jpeg();
        });
    }

    private void expose(BgrPicture picture, int k, CameraShake shake) {
        Exposure exposure = Exposure.settledOn(picture.luminance());
        settled.put(k, exposure);
        MapCameraTransform opened = shake.steady();
        boolean follows = k > 0
                && frames.get(k - 1).status().task() == frames.get(k).status().task();
        double interval = follows ? time(k) - time(k - 1) : 0;
        if (interval > 0 && interval <= LONGEST_INTERVAL_S) {
            StreamedFrame earlier = frames.get(k - 1);
            exposure = exposure.laggingFrom(
                    settled.computeIfAbsent(
                            k - 1,
                            unused -> Exposure.settledOn(
                                    BgrPicture.decode(earlier.jpeg()).luminance())),
                    interval);
            opened = PictureWarp.between(
                    frames.get(k).pose().camera(),
                    earlier.pose().camera(),
                    Math.min(1, exposure.shutterSeconds() / interval));
        }
        new PictureWarp(shake, opened).applyTo(picture);
        new SensorResponse(source.info().shiftId(), inShift(k), exposure).applyTo(picture);
    }

    private int inShift(int k) {
        return source.window().k0() + k;
    }

    private double time(int k) {
        return source.timeline().times().get(inShift(k));
    }
}
