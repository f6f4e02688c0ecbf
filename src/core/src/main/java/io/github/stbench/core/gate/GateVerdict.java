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
public record GateVerdict(VerdictStatus status, String subject, List<String> findings, List<String> evidence) {

    public enum VerdictStatus {
        PASSED,
        FAILED,
        SKIPPED,
        /** A baseline was written, and so not compared with. */
        RECORDED
    }

    public static GateVerdict failed(String subject, String reason) {
        return new GateVerdict(VerdictStatus.FAILED, subject, List.of(reason), List.of());
    }

    public static GateVerdict skipped(String subject, String reason) {
        return new GateVerdict(VerdictStatus.SKIPPED, subject, List.of(reason), List.of());
    }

    public GateVerdict noting(String finding) {
        return new GateVerdict(
                status,
                subject,
                Stream.concat(findings.stream(), Stream.of(finding)).toList(),
                evidence);
    }

    /** With more evidence before its own. */
    public GateVerdict ledBy(List<String> lines) {
        return new GateVerdict(
                status,
                subject,
                findings,
                Stream.concat(lines.stream(), evidence.stream()).toList());
    }

    public String message() {
        return Stream.concat(findings.stream(), evidence.stream()).collect(joining("\n  ", subject + "\n  ", ""));
    }
}
