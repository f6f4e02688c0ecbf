package io.github.stbench.core.stream;

import static java.util.stream.Collectors.joining;

import io.github.stbench.Sensor;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sends depth or a perfect detector's findings, beside the pictures or in their place. */
public record SensorChoice(Set<Sensor> chosen) implements StreamWrapper {
    public static final String NAME = NonDefaultStreamSettings.SENSORS;

    /** The stream as stored, and as in every published result. */
    public static final Set<Sensor> PICTURE_ONLY = Set.of(Sensor.PICTURE);

    /** The Python tool's channel {@code detections}. */
    private static final Set<Sensor> CHANNEL = Set.of(Sensor.DEPTH, Sensor.DETECTIONS);

    static final StreamOption OPTION = new StreamOption(
            NAME,
            "LIST",
            "Any of picture (the default), depth and detections, with commas. More than the picture makes a privileged run.",
            SensorChoice::parse);

    static final StreamOption CHANNEL_OPTION = new StreamOption(
            NonDefaultStreamSettings.CHANNEL,
            "KIND",
            "rgb_pose, the default, or detections, which is --sensors depth,detections.",
            typed -> of(
                    OptionValueParser.pick("channel", typed, List.of("rgb_pose", "detections"))
                                    .equals("detections")
                            ? CHANNEL
                            : PICTURE_ONLY));

    /** The channel goes by its own name, so that such a run compares with the Python tool's. */
    @Override
    public Map<String, String> settings() {
        return chosen.equals(CHANNEL)
                ? Map.of(NonDefaultStreamSettings.CHANNEL, "detections")
                : Map.of(NAME, chosen.stream().sorted().map(SensorChoice::word).collect(joining(",")));
    }

    @Override
    public Set<Sensor> sensors(Set<Sensor> inner) {
        return chosen;
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        Case source = inner.source();
        Optional<StoredDetections> detections = chosen.contains(Sensor.DETECTIONS)
                ? Optional.of(new StoredDetections(source.files()))
                : Optional.empty();
        return inner.mapFrames(frame -> {
            int stored = source.window().k0() + frame.k();
            return frame.withSensors(new SensorReadings(
                    frame.sensors().picture().filter(picture -> chosen.contains(Sensor.PICTURE)),
                    Optional.of(FrameImage.pngFile(source.files().depth(stored)))
                            .filter(depth -> chosen.contains(Sensor.DEPTH)),
                    detections.map(all -> all.at(source.info().id(), stored, frame.k()))));
        });
    }

    /** All that frames with these sensors carry, in the words of the wire and of a question's {@code needs}. */
    static List<String> sent(Set<Sensor> sensors) {
        return Stream.concat(
                        Stream.of("pose", "status"),
                        sensors.stream().map(sensor -> sensor == Sensor.PICTURE ? "rgb" : word(sensor)))
                .sorted()
                .toList();
    }

    private static String word(Sensor sensor) {
        return sensor.name().toLowerCase(Locale.ROOT);
    }

    private static Optional<StreamWrapper> parse(String typed) {
        return of(Arrays.stream(typed.strip().split("[\\s,]+", -1))
                .map(word -> OptionValueParser.pick("sensor", word, List.of(Sensor.values()), SensorChoice::word))
                .collect(Collectors.toUnmodifiableSet()));
    }

    private static Optional<StreamWrapper> of(Set<Sensor> sensors) {
        return sensors.equals(PICTURE_ONLY) ? Optional.empty() : Optional.of(new SensorChoice(sensors));
    }
}
