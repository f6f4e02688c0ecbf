package io.github.stbench.core.stream;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.Case;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sends depth and a perfect detector's findings in place of pictures. */
record DetectionsChannel() implements StreamWrapper {
    static final StreamOption OPTION = new StreamOption(
            "channel",
            "KIND",
            "rgb_pose, the default, or detections: depth and a perfect detector.",
            DetectionsChannel::parse);

    @Override
    public Map<String, String> settings() {
        return Map.of(OPTION.name(), "detections");
    }

    @Override
    public Set<Sensor> sensors(Set<Sensor> inner) {
        return Set.of(Sensor.DEPTH, Sensor.DETECTIONS);
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        Case source = inner.source();
        StoredDetections detections = new StoredDetections(source.files());
        return inner.mapFrames(frame -> {
            int stored = source.window().k0() + frame.k();
            return frame.withSensors(new SensorReadings(
                    Optional.empty(),
                    Optional.of(FrameImage.pngFile(source.files().depth(stored))),
                    Optional.of(detections.at(source.info().id(), stored, frame.k()))));
        });
    }

    private static Optional<StreamWrapper> parse(String typed) {
        String channel = OptionValueParser.pick("channel", typed, List.of("rgb_pose", "detections"));
        return channel.equals("detections") ? Optional.of(new DetectionsChannel()) : Optional.empty();
    }
}
