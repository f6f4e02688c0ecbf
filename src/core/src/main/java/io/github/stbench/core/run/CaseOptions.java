package io.github.stbench.core.run;

import io.github.stbench.Sensor;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How each case of a run is played.
 *
 * @param repeats how often, each time by a new agent
 */
public record CaseOptions(StreamWrappers wrappers, int repeats, AgentTimeouts timeouts) {
    public static final CaseOptions DEFAULT = new CaseOptions(StreamWrappers.NONE, 1, AgentTimeouts.PROTOCOL);

    private static final int MAX_REPEATS = 50;

    public CaseOptions {
        requireRepeats(repeats);
    }

    /**
     * Refuses an agent that cannot be sent this stream.
     *
     * @throws BadInputException naming the option to leave out
     */
    public void requireSuits(AgentUnderTest agent) {
        Set<Sensor> sensors = wrappers.sensors();
        if (agent.textOnly() && !sensors.contains(Sensor.PICTURE)) {
            throw new BadInputException("these sensors have no pictures; leave text-only out");
        }
        agent.refusalOf(wrappers).ifPresent(why -> {
            throw new BadInputException(agent.name() + " " + why);
        });
    }

    /** Generates or downloads what the stream of some cases needs. */
    public void prepare(Suite suite, List<CaseInfo> cases, ProgressListener progress) {
        Set<Sensor> sensors = wrappers.sensors();
        if (sensors.contains(Sensor.PICTURE)) {
            suite.prepare(cases, progress);
        }
        if (sensors.contains(Sensor.DEPTH)) {
            suite.prepareDepth(cases, progress);
        } else if (sensors.contains(Sensor.DETECTIONS)) {
            suite.prepareDetections(cases, progress);
        }
    }

    public NonDefaultStreamSettings settingsFor(AgentUnderTest agent) {
        Map<String, String> settings = new HashMap<>(wrappers.settings());
        if (agent.textOnly()) {
            settings.put(NonDefaultStreamSettings.TEXT_ONLY, "on");
        }
        return new NonDefaultStreamSettings(settings);
    }

    /** The number, if a case can be played that often. */
    public static int requireRepeats(long repeats) {
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new BadInputException("repeats must be from 1 to " + MAX_REPEATS + ", not " + repeats);
        }
        return (int) repeats;
    }
}
