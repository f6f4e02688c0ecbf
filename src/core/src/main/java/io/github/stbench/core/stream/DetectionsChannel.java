package io.github.stbench.core.stream;

import io.github.stbench.core.Choices;
import io.github.stbench.core.dataset.Case;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    public Channel channel(Channel inner) {
        return Channel.DETECTIONS;
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        Case source = inner.source();
        Detections detections = new Detections(source.files());
        return inner.mapSteps(step -> step.withDetections(
                source.files().depth(step.keyframe().k()),
                detections.at(source.info().id(), step.keyframe().k(), step.k())));
    }

    private static Optional<StreamWrapper> parse(String typed) {
        return Choices.pick("channel", typed, List.of("rgb_pose", "detections"), word -> word)
                        .equals("detections")
                ? Optional.of(new DetectionsChannel())
                : Optional.empty();
    }
}
