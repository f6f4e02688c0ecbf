package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.scoring.CellWeights;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * What one place's headline lacks of +1, shared among its questions as the headline weighs them. Each ranking adds up to the total.
 *
 * @param rankings by what they split the loss by; the costliest first
 */
public record LostPoints(double total, Map<String, List<Loss>> rankings) {

    /** The label of questions that have no range, or no evidence. */
    public static final String NONE = "none";

    private static final List<Integer> RANGES_M = List.of(1, 2, 4, 8, 16);
    private static final double NEGLIGIBLE = 1e-9;

    public record Loss(String label, double points) {}

    public static LostPoints of(List<ScoreRow> rows, CellWeights weights) {
        ToDoubleFunction<ScoreRow> share = new PlaceScoreStatistics(rows, weights).shareOfHeadline();
        List<Map.Entry<ScoreRow, Double>> lost = rows.stream()
                .flatMap(row -> {
                    double each = share.applyAsDouble(row) / row.timesAsked();
                    return row.plays().stream().map(play -> Map.entry(play, each * (1 - play.score())));
                })
                .toList();
        Map<String, List<Loss>> rankings = new LinkedHashMap<>();
        rankings.put("family", rank(lost, ScoreRow::family));
        rankings.put("cause", rank(lost, LostPoints::cause));
        rankings.put("range", rank(lost, LostPoints::range));
        rankings.put("age", rank(lost, row -> requireNonNullElse(row.ageBand(), NONE)));
        return new LostPoints(lost.stream().mapToDouble(Map.Entry::getValue).sum(), rankings);
    }

    private static List<Loss> rank(List<Map.Entry<ScoreRow, Double>> lost, Function<ScoreRow, String> label) {
        Map<String, Double> sums = new TreeMap<>();
        lost.forEach(row -> sums.merge(label.apply(row.getKey()), row.getValue(), Double::sum));
        return sums.entrySet().stream()
                .map(sum -> new Loss(sum.getKey(), sum.getValue()))
                .filter(loss -> loss.points > NEGLIGIBLE)
                .sorted(Comparator.comparingDouble(Loss::points).reversed())
                .toList();
    }

    private static String cause(ScoreRow row) {
        if (row.catastrophe()) {
            return "catastrophe";
        }
        return switch (row.outcome()) {
            case ABSTAINED -> "said unknown";
            case WRONG -> row.unanswerable() ? "guessed the unseen" : "wrong";
            case PARTIAL -> "inexact";
            case CORRECT -> "late";
        };
    }

    private static String range(ScoreRow row) {
        Double metres = row.rangeM();
        if (metres == null) {
            return NONE;
        }
        return RANGES_M.stream()
                .filter(limit -> metres < limit)
                .findFirst()
                .map(limit -> limit / 2 + " to " + limit + " m")
                .orElse("over " + RANGES_M.get(RANGES_M.size() - 1) + " m");
    }
}
