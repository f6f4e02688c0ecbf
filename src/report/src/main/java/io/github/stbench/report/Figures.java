package io.github.stbench.report;

import io.github.stbench.core.Text;
import io.github.stbench.core.statistics.Interval;
import io.github.stbench.core.statistics.Share;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How reports spell numbers. What could not be worked out is "n/a". */
final class Figures {
    static final String MISSING = "n/a";

    private Figures() {}

    static String mean(@Nullable Double value) {
        return value == null ? MISSING : Text.signed(value, 3);
    }

    static String rate(@Nullable Double value) {
        return value == null ? MISSING : Text.fixed(value, 3);
    }

    static String interval(@Nullable Interval interval) {
        return interval == null ? MISSING : interval.text();
    }

    static String rate(@Nullable Double value, @Nullable Interval interval) {
        return rate(value) + " " + interval(interval);
    }

    static String share(Share share) {
        Interval ci = share.ci();
        String bounds = ci == null ? "" : " [" + Text.fixed(ci.low(), 2) + ", " + Text.fixed(ci.high(), 2) + "]";
        return rate(share.rate()) + bounds + " (" + share.k() + "/" + share.n() + ")";
    }

    static String dollars(@Nullable Double value) {
        return value == null ? MISSING : "$" + Text.fixed(value, 4);
    }

    static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }
}
