package io.github.stbench.core.baseline;

import io.github.stbench.core.scoring.Scope;
import io.github.stbench.core.statistics.Headline;
import io.github.stbench.core.statistics.Statistic;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a baseline limits the drop of. The headline alone would halve a loss of memory, or hide it behind a gain. */
enum Figure {
    HEADLINE(null),
    NOW(Scope.NOW),
    MEMORY(Scope.MEMORY);

    static final List<Figure> COLUMNS = List.of(NOW, MEMORY);

    private final @Nullable Scope column;

    Figure(@Nullable Scope column) {
        this.column = column;
    }

    String word() {
        return column == null ? "score" : column.word();
    }

    boolean covers(Pair pair) {
        return column == null || pair.after().column() == column;
    }

    /** Empty for a column without a counted question. */
    Optional<Statistic> in(Headline headline) {
        return column == null ? Optional.of(headline) : headline.column(column);
    }

    /** The share of an unchanged random agent's builds that this figure may fail, in all places together. */
    double falseAlarms() {
        return column == null ? 0.01 : 0.0025;
    }
}
