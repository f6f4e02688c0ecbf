package io.github.stbench.core.stream;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.Sensor;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A run's changes to the stream as stored. The command, JUnit and the latency fork all get their streams here.
 *
 * @param wrappers the innermost first
 */
public record StreamWrappers(List<StreamWrapper> wrappers) {
    public static final StreamWrappers NONE = new StreamWrappers(List.of());

    /** Every option, in the order in which their wrappers are applied. */
    public static final List<StreamOption> OPTIONS = List.of(
            SensorChoice.CHANNEL_OPTION,
            SensorChoice.OPTION,
            ImperfectDetector.OPTION,
            Conditions.OPTION,
            AssignmentHidingStreamWrapper.OPTION,
            EndQuestionsOnly.OPTION,
            RealTime.OPTION);

    public StreamWrappers {
        wrappers = List.copyOf(wrappers);
    }

    public StreamWrappers plus(StreamWrapper outermost) {
        return new StreamWrappers(
                Stream.concat(wrappers.stream(), Stream.of(outermost)).toList());
    }

    /**
     * The wrappers that some settings ask for, as a user typed them or as {@link #settings} gave them.
     *
     * @throws BadInputException if a name or a value is unknown
     */
    public static StreamWrappers of(Map<String, String> settings) {
        List<String> known = OPTIONS.stream().map(StreamOption::name).toList();
        for (String name : settings.keySet()) {
            if (!known.contains(name)) {
                throw OptionValueParser.unknown("stream option", name, known);
            }
        }
        if (settings.containsKey(SensorChoice.NAME) && settings.containsKey(NonDefaultStreamSettings.CHANNEL)) {
            throw new BadInputException("both a channel and sensors are set, which say the same; keep the sensors");
        }
        return new StreamWrappers(OPTIONS.stream()
                .filter(option -> settings.containsKey(option.name()))
                .flatMap(option -> option.parser().apply(settings.get(option.name())).stream())
                .toList());
    }

    public Map<String, String> settings() {
        return wrappers.stream()
                .flatMap(wrapper -> wrapper.settings().entrySet().stream())
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public Optional<RealTime> realTime() {
        return wrappers.stream()
                .filter(RealTime.class::isInstance)
                .map(RealTime.class::cast)
                .findFirst();
    }

    /** What every frame carries. */
    public Set<Sensor> sensors() {
        Set<Sensor> sensors = SensorChoice.PICTURE_ONLY;
        for (StreamWrapper wrapper : wrappers) {
            sensors = wrapper.sensors(sensors);
        }
        return sensors;
    }

    /**
     * What an agent is sent for a case.
     *
     * @throws BadInputException if an image is missing, or no question is left to ask
     */
    public CaseStream streamOf(Case source) {
        CaseStream stream = StoredCaseStream.of(source);
        for (StreamWrapper wrapper : wrappers) {
            stream = wrapper.wrap(stream, seed(source, wrapper));
        }
        Set<Sensor> sensors = sensors();
        List<String> sent = SensorChoice.sent(sensors);
        // Pictures and detections both show what is in view, so either meets the need to "see".
        stream = stream.keepQuestions(
                question -> question.needs().stream().allMatch(need -> need.equals("see") || sent.contains(need)));
        if (stream.questions().isEmpty()) {
            throw new BadInputException("case " + source.info().id() + " has no question to ask with these options");
        }
        requireImages(source, sensors);
        return stream.map(
                        MessageToAgent.Start.class,
                        start -> new MessageToAgent.Start(start.session(), start.rig(), sensors))
                .map(MessageToAgent.NewTask.class, task -> introduced(task, source, sensors));
    }

    /** Before the case starts, so that nothing is spent on one that cannot finish. */
    private static void requireImages(Case source, Set<Sensor> sensors) {
        for (StoredFrame frame : source.frames()) {
            if (sensors.contains(Sensor.PICTURE)) {
                source.requireImage(frame.k(), source.files().picture(frame.k()));
            }
            if (sensors.contains(Sensor.DEPTH)) {
                source.requireImage(frame.k(), source.files().depth(frame.k()));
            }
        }
    }

    /**
     * The first task also carries the introduction. That comes last, since it names the sensors and quotes the
     * assignment.
     */
    private static MessageToAgent.NewTask introduced(MessageToAgent.NewTask task, Case source, Set<Sensor> sensors) {
        return task.index() > 0 ? task : task.withBrief(JobBrief.opening(source.rig(), task.brief(), sensors));
    }

    private static long seed(Case source, StreamWrapper wrapper) {
        return HexFormat.fromHexDigitsToLong(Sha256.id(source.info().id(), new TreeMap<>(wrapper.settings())));
    }
}
