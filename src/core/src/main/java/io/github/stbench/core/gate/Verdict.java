package io.github.stbench.core.gate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/**
 * What became of a gate.
 *
 * @param subject what was required
 * @param findings a line for each figure measured, or the reason there is none
 * @param evidence the questions behind the findings
 */
public record Verdict(Status status, String subject, List<String> findings, List<String> evidence) {

    public enum Status {
        PASSED,
        FAILED,
        SKIPPED,
        /** A baseline was written, and so not compared with. */
        RECORDED
    }

    public static Verdict failed(String subject, String reason) {
        return new Verdict(Status.FAILED, subject, List.of(reason), List.of());
    }

    public static Verdict skipped(String subject, String reason) {
        return new Verdict(Status.SKIPPED, subject, List.of(reason), List.of());
    }

    /** The same with one more finding. */
    public Verdict noting(String finding) {
        return new Verdict(
                status,
                subject,
                Stream.concat(findings.stream(), Stream.of(finding)).toList(),
                evidence);
    }

    /** The whole story, for a failure message. */
    public String message() {
        return Stream.concat(findings.stream(), evidence.stream()).collect(joining("\n  ", subject + "\n  ", ""));
    }
}
