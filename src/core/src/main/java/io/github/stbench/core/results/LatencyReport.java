package io.github.stbench.core.results;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.realtime.Headroom;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How long the agent takes over a frame and over an answer.
 *
 * @param bytesPerFrame the mean that the agent's thread allocates in {@code observe}; JMH only
 * @param slowest the ten slowest frames
 * @param details JMH only
 */
public record LatencyReport(
        Source source,
        TimingDistribution frame,
        TimingDistribution answer,
        @Nullable Double bytesPerFrame,
        List<FrameTime> slowest,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable LatencyDetails details,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Headroom headroom) {
    private static final int SLOWEST = 10;

    public enum Source implements LowerCaseEnum {
        /** A warmed-up fork of its own, with each picture decoded beforehand. */
        JMH,
        /** The same fork driving an agent in another process, which decodes for itself. */
        JMH_EXTERNAL,
        /** The run that was scored: cold, perhaps in parallel, and with whatever decoding the agent asked for. */
        SCORING_RUN
    }

    @JsonPropertyOrder("case")
    public record FrameTime(@JsonProperty("case") String caseId, int step, double ms) {}

    public static LatencyReport of(
            Source source, List<FrameTime> frames, List<Double> answerMillis, @Nullable Double bytesPerFrame) {
        // A case may have been played more than once; a frame is listed at its slowest.
        Collection<FrameTime> distinct = frames.stream()
                .collect(toMap(
                        frame -> List.of(frame.caseId(), frame.step()),
                        frame -> frame,
                        BinaryOperator.maxBy(comparingDouble(FrameTime::ms))))
                .values();
        TimingDistribution perFrame =
                TimingDistribution.of(frames.stream().map(FrameTime::ms).toList());
        List<FrameTime> slowest = distinct.stream()
                .sorted(comparingDouble(FrameTime::ms).reversed())
                .limit(SLOWEST)
                .toList();
        return new LatencyReport(
                source, perFrame, TimingDistribution.of(answerMillis), bytesPerFrame, slowest, null, null);
    }

    /** With the frames' distribution as it stands for the whole run. */
    public LatencyReport with(TimingDistribution weighted, LatencyDetails found) {
        return new LatencyReport(source, weighted, answer, bytesPerFrame, slowest, found, headroom);
    }

    public LatencyReport with(Headroom measured) {
        return new LatencyReport(source, frame, answer, bytesPerFrame, slowest, details, measured);
    }

    /** Null if the cases recorded no times. */
    static @Nullable LatencyReport ofScoringRun(List<CaseSummary> cases) {
        List<FrameTime> frames = new ArrayList<>();
        List<Double> answers = new ArrayList<>();
        for (CaseSummary summary : cases) {
            List<Double> millis = summary.timesMs().frames();
            for (int k = 0; k < millis.size(); k++) {
                frames.add(new FrameTime(summary.caseId(), summary.stepOfTimedFrame(k), millis.get(k)));
            }
            answers.addAll(summary.timesMs().answers());
        }
        return frames.isEmpty() ? null : of(Source.SCORING_RUN, frames, answers, null);
    }

    public List<String> slowestLines() {
        List<String> lines = new ArrayList<>(List.of("The slowest frames:"));
        for (FrameTime slow : slowest) {
            lines.add("  case " + slow.caseId() + " step " + slow.step() + ": " + TimingDistribution.text(slow.ms()));
        }
        return lines;
    }
}
