package io.github.stbench.core.statistics;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.BootstrapStatistic.Weighted;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * The mean of the two columns. In a column each ability counts equally, however many questions it has.
 */
public final class HeadlineScore implements BootstrapStatistic {
    private final Map<NowOrMemory, Map<String, Weighted>> groups = new EnumMap<>(NowOrMemory.class);
    private final Map<NowOrMemory, Weighted> columns = new EnumMap<>(NowOrMemory.class);
    private final BootstrapStatistic whole;

    HeadlineScore(PlaceScoreStatistics place, ToDoubleFunction<ScoreRow> value) {
        place.rows().stream()
                .filter(ScoreRow::counted)
                .collect(groupingBy(ScoreRow::scope, groupingBy(ScoreRow::ability)))
                .forEach((scope, abilities) -> abilities.forEach((ability, rows) -> {
                    BootstrapStatistic mean = place.weighted(
                            row -> row.scope() == scope && row.ability().equals(ability), value);
                    double weight =
                            rows.stream().mapToDouble(place::weightOf).max().orElseThrow();
                    groups.computeIfAbsent(scope, unused -> new TreeMap<>()).put(ability, new Weighted(mean, weight));
                }));
        groups.forEach((scope, abilities) -> {
            double weight = abilities.values().stream()
                    .mapToDouble(Weighted::weight)
                    .max()
                    .orElseThrow();
            columns.put(scope, new Weighted(BootstrapStatistic.mean(abilities.values()), weight));
        });
        whole = BootstrapStatistic.mean(columns.values());
    }

    @Override
    public double at(int[] draws) {
        return whole.at(draws);
    }

    /** Empty if the column has no counted row. */
    public Optional<BootstrapStatistic> column(NowOrMemory scope) {
        return Optional.ofNullable(columns.get(scope)).map(Weighted::statistic);
    }

    /** The mean of all groups, without regard to columns. */
    BootstrapStatistic abilitiesMean() {
        return BootstrapStatistic.mean(groups.values().stream()
                .flatMap(abilities -> abilities.values().stream())
                .toList());
    }

    /** How much of the headline one ability in one column makes up. */
    double shareOf(String ability, NowOrMemory scope) {
        return shareOf(ability, groups.getOrDefault(scope, Map.of())) * shareOf(scope, columns);
    }

    private static <K> double shareOf(K key, Map<K, Weighted> peers) {
        Weighted member = peers.get(key);
        return member == null
                ? 0
                : member.weight()
                        / peers.values().stream().mapToDouble(Weighted::weight).sum();
    }
}
