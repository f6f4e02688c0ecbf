package io.github.stbench.core.results;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.realtime.RealTimeLog;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.ScoreBreakdowns;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.statistics.SubsetMean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A case's {@code summary.json}, apart from the run's identity.
 *
 * @param failures how many questions got no answer, by reason
 * @param wallS the seconds each message took, by kind
 * @param stateBytes the size of the agent's state folder after each task; a Java agent has none
 * @param faults by qid, how the agent broke over a question
 */
@JsonPropertyOrder("case")
public record CaseSummary(
        @JsonProperty("case") String caseId,
        String script,

        String status,
        Map<String, Long> failures,
        Map<String, List<Double>> wallS,
        Map<String, Long> stateBytes,
        @Nullable JsonNode usage,
        boolean remoteMemory,
        @Nullable Double costUsd,
        @Nullable String costNote,
        String session,

        Scores scores,
        Map<String, String> faults,
        Times timesMs,
        int formatVersion,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RealTimeLog realTime) {

    public static final String COMPLETE = "complete";

    /** The Python tool's summaries lack our last three keys. */
    public CaseSummary {
        faults = requireNonNullElse(faults, Map.of());
        timesMs = requireNonNullElse(timesMs, new Times(List.of(), List.of()));
    }

    /** The step of one of the timed frames. In real time they are not all the case's frames. */
    int stepOfTimedFrame(int index) {
        return realTime == null ? index : realTime.stepsShown().get(index);
    }

    /** A time for each step. A frame that real time dropped is taken to cost what the next one did. */
    public List<Double> millisByStep() {
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < timesMs.frames().size(); i++) {
            millis.addAll(Collections.nCopies(
                    stepOfTimedFrame(i) + 1 - millis.size(), timesMs.frames().get(i)));
        }
        return millis;
    }

    public boolean finished() {
        return COMPLETE.equals(status);
    }

    /** The case's own figures. One shift gives no interval. */
    public record Scores(
            Estimate headline, Map<String, SubsetMean> columns, ScoreBreakdowns by, Map<String, Integer> counts) {
        public static Scores of(List<ScoreRow> rows, CellWeights weights) {
            PlaceStatistics all = PlaceStatistics.of(rows, weights);
            return new Scores(all.headline(), all.columns(), all.by(), all.counts());
        }
    }

    /** The milliseconds of each frame, in order, and of each answer; {@code wallS} is too coarse for a fast agent. */
    public record Times(List<Double> frames, List<Double> answers) {}
}
