package io.github.stbench.episodes.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.TraceLine;
import io.github.stbench.episodes.scorecard.EpisodesConsoleSummary;
import io.github.stbench.episodes.trial.ReplayFrameLine;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TaskVerdict;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * One trial, as the page shows it.
 *
 * @param folder the address of the trial's folder, from the page
 * @param omitted how many requests there were beyond those of the trace
 */
record TrialReplay(
        String mark,
        String reason,
        String detail,
        @Nullable TaskVerdict verdict,
        String folder,
        List<ReplayFrameLine> moments,
        List<RequestLine> trace,
        int omitted) {
    private static final int MOST_LINES = 1000;
    private static final int LINE_LENGTH = 160;

    /**
     * A request, much as it would be typed.
     *
     * @param step how many were used once it was answered
     * @param trouble the error, or the contact that stopped it; else empty
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record RequestLine(int step, String request, String trouble) {}

    static TrialReplay of(StoredTrial trial, Path pageFolder) {
        List<TraceLine> trace = trial.trace();
        return new TrialReplay(
                EpisodesConsoleSummary.mark(trial),
                trial.passed() ? "" : trial.reason(),
                trial.detail(),
                trial.verdict().orElse(null),
                address(pageFolder.relativize(Disk.real(trial.folder()))),
                trial.frames(),
                trace.stream().limit(MOST_LINES).map(TrialReplay::line).toList(),
                Math.max(0, trace.size() - MOST_LINES));
    }

    private static RequestLine line(TraceLine exchange) {
        JsonNode state = exchange.resp().path("result").path("state");
        boolean stopped = exchange.resp().path("result").has("executed_steps")
                && state.path("contact").asBoolean();
        String trouble = stopped
                ? "ran into " + state.path("touched").asText("something")
                : exchange.resp().path("error").asText();
        return new RequestLine(
                exchange.steps(), Text.oneLine(words(exchange.req()), LINE_LENGTH), Text.oneLine(trouble, LINE_LENGTH));
    }

    private static String words(JsonNode value) {
        if (value.isObject()) {
            return value.path("op").asText()
                    + value.properties().stream()
                            .filter(field -> !field.getKey().equals("op"))
                            .map(field -> " " + field.getKey() + "=" + words(field.getValue()))
                            .collect(joining());
        }
        if (value.isArray()) {
            return Json.values(value).map(TrialReplay::words).collect(joining(","));
        }
        return value.isDouble() && Double.isFinite(value.doubleValue())
                ? BigDecimal.valueOf(Text.round(value.doubleValue(), 2))
                        .stripTrailingZeros()
                        .toPlainString()
                : value.asText();
    }

    private static String address(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false)
                .map(name -> URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20") + "/")
                .collect(joining());
    }
}
