package io.github.stbench.episodes.judge;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.github.stbench.core.statistics.Proportion;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a judge did on the trials of one brain.
 *
 * @param brain null for all together
 * @param kappa null if no opinion was readable
 * @param caught of the true failures, those that the judge failed too
 * @param alwaysPass the agreement of a judge that passes everything, whose kappa is 0
 */
record JudgeAgreementScore(
        @Nullable String brain,
        EvidenceLevel sight,
        Proportion agreement,
        @Nullable Double kappa,
        Proportion caught,
        Proportion alwaysPass,
        long unreadable,
        @JsonIgnore List<String> differsOn) {

    static JudgeAgreementScore of(@Nullable String brain, EvidenceLevel sight, List<OpinionAndVerdict> findings) {
        List<OpinionAndVerdict> read =
                findings.stream().filter(one -> one.judged() != null).toList();
        int total = read.size();
        int agreed = count(read, one -> !one.differs());
        int successes = count(read, OpinionAndVerdict::exact);
        int caught = count(read, one -> !one.exact() && !one.differs());
        int judgedPasses = count(read, one -> Boolean.TRUE.equals(one.judged()));
        return new JudgeAgreementScore(
                brain,
                sight,
                Proportion.of(agreed, total),
                total == 0 ? null : cohensKappa(total, agreed, successes, judgedPasses),
                Proportion.of(caught, total - successes),
                Proportion.of(successes, total),
                findings.size() - total,
                findings.stream()
                        .filter(OpinionAndVerdict::differs)
                        .map(OpinionAndVerdict::task)
                        .toList());
    }

    /** The agreement beyond what the two pass rates give by chance. It is 0 where chance explains all. */
    private static double cohensKappa(long total, long agreed, long successes, long judgedPasses) {
        long all = total * total;
        long byChance = successes * judgedPasses + (total - successes) * (total - judgedPasses);
        return byChance == all ? 0 : (double) (total * agreed - byChance) / (all - byChance);
    }

    private static int count(List<OpinionAndVerdict> findings, Predicate<OpinionAndVerdict> test) {
        return (int) findings.stream().filter(test).count();
    }
}
