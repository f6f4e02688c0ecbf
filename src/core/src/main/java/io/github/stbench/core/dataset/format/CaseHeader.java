package io.github.stbench.core.dataset.format;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.OptionalKey;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * {@code case.json}: tasks {@code a} to {@code b} of a shift, which are its frames from {@code k0} up to but without
 * {@code k1}.
 *
 * @param t0 the shift's time at {@code k0}
 * @param startClock what the agent's clock shows then
 */
@JsonPropertyOrder("case")
public record CaseHeader(
        @JsonProperty("case") @OptionalKey @Nullable String id,
        String script,
        int a,
        int b,
        @OptionalKey @Nullable String length,
        int k0,
        int k1,
        double t0,
        String startClock) {

    /** Frames are named by six digits. */
    private static final int MAX_FRAMES = 1_000_000;

    public CaseHeader {
        InvalidFieldException.unlessId("script", script);
        InvalidFieldException.unless(
                0 <= k0 && k0 < k1 && k1 <= MAX_FRAMES, "k1", "above k0 and at most " + MAX_FRAMES);
        InvalidFieldException.unless(ClockText.isTime(startClock), "start_clock", "a time such as 2026-12-22T07:12:00");
    }

    public static CaseHeader of(String id, String shiftId, TimelineFile.Ego ego, int a, int b, LocalDateTime start) {
        int k0 = ego.tasks().get(a).k0();
        int k1 = ego.tasks().get(b).k1();
        return new CaseHeader(
                id,
                shiftId,
                a,
                b,
                lengthOf(b - a + 1),
                k0,
                k1,
                ego.keyframes().get(k0).t(),
                ClockText.text(start));
    }

    /** The word for a case of this many tasks. */
    public static String lengthOf(int tasks) {
        return tasks == 1 ? "short" : tasks <= 3 ? "medium" : "long";
    }
}
