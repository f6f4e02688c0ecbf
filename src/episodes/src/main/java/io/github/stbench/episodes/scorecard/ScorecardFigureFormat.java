package io.github.stbench.episodes.scorecard;

import io.github.stbench.core.Text;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.Proportion;
import io.github.stbench.report.text.FigureFormat;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** How the tables of episodes spell shares and times. */
public final class ScorecardFigureFormat {
    private ScorecardFigureFormat() {}

    public static String count(Proportion share) {
        return share.k() + "/" + share.n();
    }

    public static String withInterval(Proportion share) {
        return count(share) + " "
                + withInterval(new Estimate(share.rate(), share.ci()), rate -> Text.fixed(100 * rate, 0), "%");
    }

    public static String gain(Estimate gain) {
        return withInterval(gain, rate -> Text.signed(100 * rate, 0), "%");
    }

    public static String seconds(@Nullable Double seconds) {
        return seconds == null ? FigureFormat.MISSING : Text.fixed(seconds, 2) + " s";
    }

    public static String withInterval(Estimate estimate, DoubleFunction<String> digits, String unit) {
        Double mean = estimate.mean();
        ConfidenceInterval ci = estimate.ci();
        if (mean == null) {
            return FigureFormat.MISSING;
        }
        return digits.apply(mean)
                + unit
                + (ci == null ? "" : " [" + digits.apply(ci.low()) + ", " + digits.apply(ci.high()) + "]");
    }
}
