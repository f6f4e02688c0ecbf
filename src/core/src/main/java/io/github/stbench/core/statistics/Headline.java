package io.github.stbench.core.statistics;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.scoring.Scope;
import io.github.stbench.core.statistics.Statistic.Weighted;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * The mean of the two columns, each the mean of its abilities, so that a family gains no say by being asked often.
 */
public final class Headline implements Statistic {
    private final Map<Scope, Map<String, Weighted>> groups = new EnumMap<>(Scope.class);
    private final Map<Scope, Weighted> columns = new EnumMap<>(Scope.class);
    private final Statistic whole;

    Headline(Sample sample, ToDoubleFunction<Row> value) {
        sample.rows().stream()
                .filter(Row::counted)
                .collect(groupingBy(Row::scope, groupingBy(Row::ability)))
                .forEach((scope, abilities) -> abilities.forEach((ability, rows) -> {
                    Statistic mean = sample.weighted(
                            row -> row.scope() == scope && row.ability().equals(ability), value);
                    double weight =
                            rows.stream().mapToDouble(sample::weightOf).max().orElseThrow();
                    groups.computeIfAbsent(scope, unused -> new TreeMap<>()).put(ability, new Weighted(mean, weight));
                }));
        groups.forEach((scope, abilities) -> {
            double weight = abilities.values().stream()
                    .mapToDouble(Weighted::weight)
                    .max()
                    .orElseThrow();
            columns.put(scope, new Weighted(Statistic.mean(abilities.values()), weight));
        });
        whole = Statistic.mean(columns.values());
    }

    @Override
    public double at(int[] draws) {
        return whole.at(draws);
    }

    /** Empty if the column has no counted row. */
    public Optional<Statistic> column(Scope scope) {
        return Optional.ofNullable(columns.get(scope)).map(Weighted::statistic);
    }

    /** The mean of all groups, without regard to columns. */
    Statistic abilitiesMean() {
        return Statistic.mean(groups.values().stream()
                .flatMap(abilities -> abilities.values().stream())
                .toList());
    }

    /** How much of the headline one ability in one column makes up. */
    double shareOf(String ability, Scope scope) {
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
