package io.github.stbench.episodes.judge;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.github.stbench.core.statistics.Proportion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a judge did on the trials of one brain.
 *
 * @param brain null for all together
 */
record JudgeTally(
        @Nullable String brain,
        EvidenceLevel sight,
        Proportion agreement,
        @Nullable Double kappa,
        Proportion caught,
        Proportion alwaysPass,
        long unreadable,
        @JsonIgnore List<String> differsOn) {

    static JudgeTally of(@Nullable String brain, EvidenceLevel sight, List<OpinionAndVerdict> findings) {
        JudgeAgreement table = JudgeAgreement.NONE;
        for (OpinionAndVerdict finding : findings) {
            table = finding.judged() == null ? table : table.with(finding.exact(), finding.judged());
        }
        return new JudgeTally(
                brain,
                sight,
                table.agreed(),
                table.total() == 0 ? null : table.kappa(),
                table.caught(),
                table.ofAlwaysPass(),
                findings.size() - table.total(),
                findings.stream()
                        .filter(OpinionAndVerdict::differs)
                        .map(OpinionAndVerdict::task)
                        .toList());
    }
}
