package io.github.stbench.core.gate;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.LatencyDetails;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.TimingDistribution;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Limits on how long frames and answers may take. Without any, it passes whatever could be measured. */
public record LatencyGate(List<Ceiling> ceilings, List<ResourceLimit> resources) {
    public static final LatencyGate NO_LIMIT = new LatencyGate(List.of(), List.of());

    /** Cold code and a busy build make the scoring run slower than JMH, but not by more than this factor. */
    private static final double MOST_DISAGREEMENT = 3;

    public boolean hasLimits() {
        return !equals(NO_LIMIT);
    }

    public enum Subject implements LowerCaseEnum {
        FRAME,
        ANSWER
    }

    public record Ceiling(Subject subject, LatencyPercentile percentile, double millis) {
        public Ceiling {
            if (!(millis > 0)) {
                throw new BadInputException("a latency limit must be above 0 ms, not " + millis);
            }
        }

        String name() {
            return subject.word() + " " + percentile.word();
        }
    }

    public String text() {
        Stream<String> times = ceilings.stream()
                .map(ceiling -> ceiling.name() + " at most " + TimingDistribution.text(ceiling.millis()));
        return hasLimits()
                ? Stream.concat(times, resources.stream().map(ResourceLimit::text))
                        .collect(joining(", ", "latency: ", ""))
                : "latency, without a limit";
    }

    /** How many frames or answers it takes to measure every limit on them. */
    public int samplesNeeded(Subject subject) {
        return ceilings.stream()
                .filter(ceiling -> ceiling.subject() == subject)
                .mapToInt(ceiling -> ceiling.percentile().samplesNeeded())
                .max()
                .orElse(0);
    }

    public GateVerdict judge(LatencyReport report) {
        List<LimitFinding> findings = Stream.concat(
                        ceilings.stream().map(ceiling -> judge(ceiling, report)),
                        resources.stream().map(limit -> new LimitFinding(limit.isMetBy(report), limit.finding(report))))
                .toList();
        boolean met = findings.stream().allMatch(LimitFinding::met);
        return new GateVerdict(
                met ? GateVerdict.VerdictStatus.PASSED : GateVerdict.VerdictStatus.FAILED,
                text(),
                findings.stream().map(LimitFinding::text).toList(),
                met ? List.of() : report.slowestLines());
    }

    private record LimitFinding(boolean met, String text) {}

    private static LimitFinding judge(Ceiling ceiling, LatencyReport report) {
        TimingDistribution timing = ceiling.subject() == Subject.FRAME ? report.frame() : report.answer();
        Double measured = timing.at(ceiling.percentile());
        if (measured == null) {
            return new LimitFinding(
                    false,
                    ceiling.name() + " cannot be measured from " + Text.count(timing.n(), "sample") + ", it takes "
                            + ceiling.percentile().samplesNeeded()
                            + "; allow more seconds or limit a lower percentile");
        }
        String found = ceiling.name() + " " + TimingDistribution.text(measured);
        Optional<String> miss = measured > ceiling.millis()
                ? Optional.of("")
                : Optional.ofNullable(report.details())
                        .filter(details -> ceiling.subject() == Subject.FRAME)
                        .flatMap(details -> doubt(ceiling, measured, details));
        return new LimitFinding(
                miss.isEmpty(),
                found
                        + miss.map(why -> why + " MISSED, the limit is " + TimingDistribution.text(ceiling.millis()))
                                .orElse(""));
    }

    /** Why a limit on frames does not pass although JMH's figure meets it. The scoring run's tail is too noisy to go by. */
    private static Optional<String> doubt(Ceiling ceiling, double measured, LatencyDetails details) {
        if (ceiling.percentile() == LatencyPercentile.MAX && details.slowestTaskMs() > ceiling.millis()) {
            return Optional.of(", but a call of task took " + TimingDistribution.text(details.slowestTaskMs()));
        }
        LatencyPercentile compared =
                ceiling.percentile() == LatencyPercentile.P50 ? LatencyPercentile.P50 : LatencyPercentile.P95;
        return Optional.ofNullable(details.scoringRun().at(compared))
                .filter(scored -> scored > Math.max(ceiling.millis(), MOST_DISAGREEMENT * measured))
                .map(scored -> ", but the scoring run's " + compared.word() + " was " + TimingDistribution.text(scored)
                        + " without warm-up and decoding");
    }
}
