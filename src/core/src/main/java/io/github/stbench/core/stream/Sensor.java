package io.github.stbench.core.stream;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a frame may carry beside its pose and status. */
public enum Sensor {
    PICTURE("rgb"),
    DEPTH("depth"),
    /** A perfect detector's findings. */
    DETECTIONS("detections");

    /** The stream as stored, and as in every published result. */
    public static final Set<Sensor> PICTURE_ONLY = Set.of(PICTURE);

    private final String word;

    Sensor(String word) {
        this.word = word;
    }

    /** All that frames with these sensors carry, in the words of the wire and of a question's {@code needs}. */
    static List<String> sent(Set<Sensor> sensors) {
        return Stream.concat(Stream.of("pose", "status"), sensors.stream().map(sensor -> sensor.word))
                .sorted()
                .toList();
    }
}
