package io.github.stbench.core.stream;

import io.github.stbench.Camera;
import io.github.stbench.Pose;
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
import java.util.function.IntToDoubleFunction;

/** Gives the frames of one case or episode as they are under some {@link Conditions}. */
public final class ImperfectSensors {
    /** After a longer pause the robot is taken to stand still, and the exposure to have settled. */
    private static final double LONGEST_INTERVAL_S = 10;

    private final String shiftId;
    private final int firstInShift;
    private final IntToDoubleFunction secondsAt;
    private final List<StreamedFrame> frames;
    private final Conditions conditions;

    /** By frame. They are asked for in order, so no picture is usually decoded twice. */
    private final Map<Integer, Exposure> settled = new ConcurrentHashMap<>();

    /**
     * @param shiftId what the errors are drawn from
     * @param secondsAt the time of a frame, by its number in the shift
     * @param frames the perfect ones, which must reach as far as any that is sensed
     */
    public ImperfectSensors(
            String shiftId,
            int firstInShift,
            IntToDoubleFunction secondsAt,
            List<StreamedFrame> frames,
            Conditions conditions) {
        this.shiftId = shiftId;
        this.firstInShift = firstInShift;
        this.secondsAt = secondsAt;
        this.frames = frames;
        this.conditions = conditions;
    }

    public StreamedFrame sense(StreamedFrame frame) {
        Camera camera = frame.pose().camera();
        SensorReadings stored = frame.sensors();
        if (!conditions.spoilsPoses()) {
            return frame.withSensors(
                    new SensorReadings(picture(frame, CameraShake.none(camera)), stored.depth(), stored.detections()));
        }
        Pose base = frame.pose().base();
        LocalisationError error = LocalisationError.at(shiftId, time(frame.k()));
        FramePose believed = FramePose.of(error.addTo(base), error.addTo(camera, base));
        CameraShake shake = CameraShake.at(shiftId, inShift(frame.k()), camera);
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
        new SensorResponse(shiftId, inShift(k), exposure).applyTo(picture);
    }

    private int inShift(int k) {
        return firstInShift + k;
    }

    private double time(int k) {
        return secondsAt.applyAsDouble(inShift(k));
    }
}
