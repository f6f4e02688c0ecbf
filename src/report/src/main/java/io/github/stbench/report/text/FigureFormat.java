package io.github.stbench.report.text;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.Proportion;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How reports spell numbers and facts. What could not be worked out is "n/a". */
public final class FigureFormat {
    public static final String MISSING = "n/a";

    private FigureFormat() {}

    public static String mean(@Nullable Double value) {
        return value == null ? MISSING : Text.signed(value, 3);
    }

    public static String mean(@Nullable Double value, @Nullable ConfidenceInterval interval) {
        return mean(value) + (interval == null ? "" : " " + interval.text());
    }

    public static String rate(@Nullable Double value) {
        return value == null ? MISSING : Text.fixed(value, 3);
    }

    public static String interval(@Nullable ConfidenceInterval interval) {
        return interval == null ? MISSING : interval.text();
    }

    public static String rate(@Nullable Double value, @Nullable ConfidenceInterval interval) {
        return rate(value) + " " + interval(interval);
    }

    public static String share(Proportion share) {
        ConfidenceInterval ci = share.ci();
        String bounds = ci == null ? "" : " [" + Text.fixed(ci.low(), 2) + ", " + Text.fixed(ci.high(), 2) + "]";
        return rate(share.rate()) + bounds + " (" + share.k() + "/" + share.n() + ")";
    }

    public static String dollars(@Nullable Double value) {
        return value == null ? MISSING : "$" + Text.fixed(value, 4);
    }

    public static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static String method(LatencyReport latency) {
        return switch (latency.source()) {
            case JMH -> "Latency by JMH, in a warmed-up fork; JPEG decoding is left out.";
            case JMH_EXTERNAL ->
                "Latency by JMH, of an agent in its own process; the pipe and its own JPEG decoding are included.";
            case SCORING_RUN ->
                "Latency of the scoring run itself, not by JMH: no warm-up, and the agent's JPEG decoding is included.";
        };
    }

    /** Which questions were asked, with a warning where they are not the official ones. */
    public static String data(RunResults results) {
        QuestionSetIdentity dataset = results.identity().dataset();
        boolean generated = dataset != null && dataset.suite() != null;
        return results.dataText() + (generated ? "; its scores do not compare with the official dataset's" : "");
    }

    /** The stream's settings and the agent's parameters. */
    public static String settings(RunIdentity identity) {
        NonDefaultStreamSettings stream = identity.stream();
        StringJoiner settings = new StringJoiner(", ");
        stream.names().forEach(name -> settings.add(name + " " + stream.get(name)));
        identity.agent().parameters().forEach((name, value) -> settings.add(name + " " + value));
        return settings.toString();
    }

    /** The agent, with any memory and whatever was changed in its stream, so that no such run passes for an ordinary one. */
    public static String title(RunIdentity identity) {
        Map<String, String> parameters = identity.agent().parameters();
        var title = new StringJoiner(", ").add(Text.oneLine(identity.agent().name(), 200));
        Stream.of(IdentityJson.MEMORY, IdentityJson.COMPACT_AT)
                .filter(parameters::containsKey)
                .forEach(name -> title.add(Text.oneLine(name + " " + parameters.get(name), 80)));
        AgentParams.in(parameters).values().forEach((name, value) -> title.add(Text.oneLine(name + "=" + value, 80)));
        identity.stream().changes().forEach((name, value) -> title.add(Text.oneLine(name + " " + value, 80)));
        return title + (identity.stream().isPrivileged() ? " (privileged)" : "");
    }

    public static String finished(List<ResultsCaseEntry> cases) {
        return cases.stream().filter(ResultsCaseEntry::finished).count() + " of " + cases.size() + " cases finished";
    }

    /** The time that an agent took over some cases. */
    public static double seconds(List<ResultsCaseEntry> cases) {
        return cases.stream()
                .flatMap(entry -> entry.wallS().values().stream())
                .mapToDouble(seconds -> seconds)
                .sum();
    }

    /** One count summed over some cases, if each of them knows it. */
    public static String tokens(List<ResultsCaseEntry> cases, String count) {
        List<Long> known = cases.stream()
                .flatMap(entry -> Stream.ofNullable(entry.tokens().get(count)))
                .toList();
        return known.size() < cases.size()
                ? MISSING
                : whole(known.stream().mapToLong(n -> n).sum());
    }
}
