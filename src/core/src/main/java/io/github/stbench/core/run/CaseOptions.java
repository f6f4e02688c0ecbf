package io.github.stbench.core.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.identity.StreamSettings;
import io.github.stbench.core.stream.Sensor;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How each case of a run is played.
 *
 * @param repeats how often, each time by a new agent
 */
public record CaseOptions(StreamWrappers wrappers, int repeats, Timeouts timeouts) {
    public static final CaseOptions DEFAULT = new CaseOptions(StreamWrappers.NONE, 1, Timeouts.PROTOCOL);

    private static final int MAX_REPEATS = 50;

    public CaseOptions {
        requireRepeats(repeats);
    }

    /**
     * Refuses a system that cannot be sent this stream.
     *
     * @throws BadInputException naming the option to leave out
     */
    public void requireSuits(SystemUnderTest system) {
        Set<Sensor> sensors = wrappers.sensors();
        if (system.textOnly() && !sensors.contains(Sensor.PICTURE)) {
            throw new BadInputException("the channel detections has no pictures; leave text-only out");
        }
        if (!system.takes(sensors)) {
            throw new BadInputException(system.name() + " gets pictures; leave the channel out");
        }
    }

    /** Generates or downloads what the stream of some cases needs. */
    public void prepare(Suite suite, List<CaseInfo> cases, Progress progress) {
        Set<Sensor> sensors = wrappers.sensors();
        if (sensors.contains(Sensor.PICTURE)) {
            suite.prepare(cases, progress);
        }
        if (!sensors.equals(Sensor.PICTURE_ONLY)) {
            suite.prepareDepth(cases, progress);
        }
    }

    /** How what a system is sent differs from the stream as stored. */
    public StreamSettings settingsFor(SystemUnderTest system) {
        Map<String, String> settings = new HashMap<>(wrappers.settings());
        if (system.textOnly()) {
            settings.put(StreamSettings.TEXT_ONLY, "on");
        }
        return new StreamSettings(settings);
    }

    /** The number, if a case can be played that often. */
    public static int requireRepeats(long repeats) {
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new BadInputException("repeats must be from 1 to " + MAX_REPEATS + ", not " + repeats);
        }
        return (int) repeats;
    }
}
