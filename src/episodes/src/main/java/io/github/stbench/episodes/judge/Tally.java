package io.github.stbench.episodes.judge;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.github.stbench.core.statistics.Share;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a judge did on the trials of one brain.
 *
 * @param brain null for all together
 */
record Tally(
        @Nullable String brain,
        Sight sight,
        Share agreement,
        @Nullable Double kappa,
        Share caught,
        Share alwaysPass,
        long unreadable,
        @JsonIgnore List<String> differsOn) {

    static Tally of(@Nullable String brain, Sight sight, List<Finding> findings) {
        Agreement table = Agreement.NONE;
        for (Finding finding : findings) {
            table = finding.judged() == null ? table : table.with(finding.exact(), finding.judged());
        }
        return new Tally(
                brain,
                sight,
                table.agreed(),
                table.total() == 0 ? null : table.kappa(),
                table.caught(),
                table.ofAlwaysPass(),
                findings.size() - table.total(),
                findings.stream().filter(Finding::differs).map(Finding::task).toList());
    }
}
