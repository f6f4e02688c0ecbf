package io.github.stbench.episodes.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.Exchange;
import io.github.stbench.episodes.scorecard.Summary;
import io.github.stbench.episodes.trial.Moment;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.episodes.trial.Verdict;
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
record Replay(
        String mark,
        String reason,
        String detail,
        @Nullable Verdict verdict,
        String folder,
        List<Moment> moments,
        List<Line> trace,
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
    record Line(int step, String request, String trouble) {}

    static Replay of(Trial trial, Path pageFolder) {
        List<Exchange> trace = trial.trace();
        return new Replay(
                Summary.mark(trial),
                trial.passed() ? "" : trial.reason(),
                trial.detail(),
                trial.verdict().orElse(null),
                address(pageFolder.relativize(Disk.real(trial.folder()))),
                trial.frames(),
                trace.stream().limit(MOST_LINES).map(Replay::line).toList(),
                Math.max(0, trace.size() - MOST_LINES));
    }

    private static Line line(Exchange exchange) {
        JsonNode state = exchange.resp().path("result").path("state");
        boolean stopped = exchange.resp().path("result").has("executed_steps")
                && state.path("contact").asBoolean();
        String trouble = stopped
                ? "ran into " + state.path("touched").asText("something")
                : exchange.resp().path("error").asText();
        return new Line(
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
            return Json.values(value).map(Replay::words).collect(joining(","));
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
