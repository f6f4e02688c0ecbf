package io.github.stbench.core.gate;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.TimingDistribution;
import java.util.ArrayList;
import java.util.List;

/** Limits on how long frames and answers may take. Without any, it passes whatever could be measured. */
public record LatencyGate(List<Ceiling> ceilings) {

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
        return ceilings.isEmpty()
                ? "latency, without a limit"
                : ceilings.stream()
                        .map(ceiling -> ceiling.name() + " at most " + TimingDistribution.text(ceiling.millis()))
                        .collect(joining(", ", "latency: ", ""));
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
        List<String> findings = new ArrayList<>();
        boolean missed = false;
        for (Ceiling ceiling : ceilings) {
            TimingDistribution timing = ceiling.subject() == Subject.FRAME ? report.frame() : report.answer();
            Double measured = timing.at(ceiling.percentile());
            boolean met = measured != null && measured <= ceiling.millis();
            missed |= !met;
            findings.add(
                    measured == null
                            ? ceiling.name() + " cannot be measured from " + Text.count(timing.n(), "sample")
                                    + ", it takes " + ceiling.percentile().samplesNeeded()
                                    + "; allow more seconds or limit a lower percentile"
                            : ceiling.name() + " " + TimingDistribution.text(measured)
                                    + (met
                                            ? ""
                                            : " MISSED, the limit is " + TimingDistribution.text(ceiling.millis())));
        }
        return new GateVerdict(
                missed ? GateVerdict.VerdictStatus.FAILED : GateVerdict.VerdictStatus.PASSED,
                text(),
                findings,
                missed ? report.slowestLines() : List.of());
    }
}
