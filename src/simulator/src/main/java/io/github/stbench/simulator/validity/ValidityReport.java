package io.github.stbench.simulator.validity;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.simulator.validity.GateFinding.ValidityGate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code stbench check} found.
 *
 * @param data null if the report is of several seeds together
 * @param comparisons how many leads were looked at
 * @param seeds the report on each seed alone, if there are several
 * @param unlearnt the jobs with too few shifts or questions for a shortcut to learn anything, so that nothing is proved
 */
public record ValidityReport(
        int formatVersion,
        @Nullable QuestionSetIdentity data,
        int comparisons,
        List<FamilyFindings> groups,
        List<String> unlearnt,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ValidityReport> seeds) {
    static final int FORMAT_VERSION = 1;

    private static final List<ValidityGate> COLUMNS = List.of(
            ValidityGate.CEILING,
            ValidityGate.KNOWABLE,
            ValidityGate.MEMORY_NEEDED,
            ValidityGate.HISTORY_NEEDED,
            ValidityGate.SHORTCUTS,
            ValidityGate.SEPARATION,
            ValidityGate.BALANCE,
            ValidityGate.WORDING);

    /**
     * The questions of one family on one job.
     *
     * @param floor what always-unknown scores
     */
    public record FamilyFindings(
            String place,
            String job,
            String family,
            int shifts,
            int questions,
            double floor,
            List<GateFinding> findings) {
        public Optional<GateFinding> finding(ValidityGate gate) {
            return findings.stream().filter(finding -> finding.gate() == gate).findFirst();
        }

        Stream<String> failures(GateStrictness reading) {
            return findings.stream()
                    .filter(finding -> finding.failures().containsKey(reading))
                    .map(finding -> finding.gate().alarm() + " " + job + " " + family + " "
                            + finding.gate().word() + ": " + finding.failures().get(reading));
        }
    }

    public boolean passes(GateStrictness reading) {
        return failures(reading).isEmpty() && seeds.stream().allMatch(seed -> seed.passes(reading));
    }

    /** One line for each, apart from those of single seeds. */
    public List<String> failures(GateStrictness reading) {
        return Stream.concat(
                        groups.stream().flatMap(group -> group.failures(reading)),
                        unlearnt.stream()
                                .map(job -> "BROKEN " + job + ": too few shifts or questions for a shortcut to learn"
                                        + " from, so its gates prove nothing; check a suite as large as standard"))
                .toList();
    }

    /** One line for each finding. */
    public List<String> details() {
        return groups.stream()
                .flatMap(group -> group.findings.stream()
                        .map(finding -> group.job + " " + group.family + " "
                                + finding.gate().word() + ": " + finding.system() + " "
                                + finding.figure().text()))
                .toList();
    }

    /** A header, then a row of cells for each group. */
    public List<List<String>> table(GateStrictness reading) {
        List<String> header = Stream.of(
                        Stream.of("job", "family", "shifts", "n", "floor"),
                        COLUMNS.stream().map(ValidityGate::word),
                        Stream.of("verdict"))
                .flatMap(cells -> cells)
                .toList();
        return Stream.concat(Stream.of(header), groups.stream().map(group -> row(group, reading)))
                .toList();
    }

    private List<String> row(FamilyFindings group, GateStrictness reading) {
        List<String> cells = new ArrayList<>(List.of(
                group.job,
                group.family,
                String.valueOf(group.shifts),
                String.valueOf(group.questions),
                Text.fixed(group.floor, 3)));
        COLUMNS.forEach(gate -> cells.add(group.finding(gate)
                .map(finding -> Text.fixed(finding.figure().mean(), 3))
                .orElse("n/a")));
        cells.add(
                group.failures(reading).findAny().isPresent()
                        ? "FAIL"
                        : unlearnt.contains(group.job) ? "unproved" : "pass");
        return cells;
    }
}
