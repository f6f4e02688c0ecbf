package io.github.stbench.core.baseline;

import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.HeadlineScore;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a baseline limits the drop of. The headline alone would halve a loss of memory, or hide it behind a gain. */
enum HeadlineOrColumn {
    HEADLINE(null),
    NOW(NowOrMemory.NOW),
    MEMORY(NowOrMemory.MEMORY);

    static final List<HeadlineOrColumn> COLUMNS = List.of(NOW, MEMORY);

    private final @Nullable NowOrMemory column;

    HeadlineOrColumn(@Nullable NowOrMemory column) {
        this.column = column;
    }

    String word() {
        return column == null ? "score" : column.word();
    }

    boolean covers(PairedQuestion pair) {
        return column == null || pair.after().column() == column;
    }

    /** Empty for a column without a counted question. */
    Optional<BootstrapStatistic> in(HeadlineScore headline) {
        return column == null ? Optional.of(headline) : headline.column(column);
    }

    /** The share of an unchanged random agent's builds that this figure may fail, in all places together. */
    double falseAlarms() {
        return column == null ? 0.01 : 0.0025;
    }
}
