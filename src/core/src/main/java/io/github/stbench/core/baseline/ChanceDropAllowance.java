package io.github.stbench.core.baseline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.RepeatSpread;
import io.github.stbench.core.statistics.StudentT;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What chance alone does to a random agent in one place.
 *
 * <p>An unchanged agent is to fail at most 5% of its builds. Every build meets the same baseline, which may have been a
 * lucky one, so the rules together spend only 3%, and the places share it equally.
 *
 * @param drops the fall of each figure that chance explains; the interval counts only beyond that of the headline
 * @param harmExplained whether chance explains the run's catastrophes
 */
record ChanceDropAllowance(Map<HeadlineOrColumn, Double> drops, boolean harmExplained) {
    private static final double CATASTROPHE_ALARMS = 0.015;
    private static final int MAX_DEGREES = 1000;

    /**
     * By place.
     *
     * @param sharers how many places the baseline has, even if some are judged in other builds
     */
    static Map<String, ChanceDropAllowance> of(List<PlaceScoreChange> places, int sharers) {
        Map<String, ChanceDropAllowance> noise = new TreeMap<>();
        Map<HeadlineOrColumn, List<Double>> drops = new EnumMap<>(HeadlineOrColumn.class);
        for (HeadlineOrColumn figure : HeadlineOrColumn.values()) {
            drops.put(figure, drops(places, figure, figure.falseAlarms() / sharers));
        }
        for (int i = 0; i < places.size(); i++) {
            Map<HeadlineOrColumn, Double> own = new EnumMap<>(HeadlineOrColumn.class);
            for (Map.Entry<HeadlineOrColumn, List<Double>> figure : drops.entrySet()) {
                own.put(figure.getKey(), figure.getValue().get(i));
            }
            PlaceScoreChange place = places.get(i);
            noise.put(
                    place.layout(),
                    new ChanceDropAllowance(own, CatastrophePermutationTest.of(place) > CATASTROPHE_ALARMS / sharers));
        }
        return noise;
    }

    double drop(HeadlineOrColumn figure) {
        return requireNonNull(drops.get(figure));
    }

    /**
     * In each place, the fall of a figure that is exceeded with some chance.
     *
     * <p>A figure's variance is the sum of its questions'. But an agent that loses its way spoils a whole case, so the sum
     * is scaled by how much more whole cases vary than their questions would make them. A small suite has too few cases in
     * one place to measure that, so it is measured over all places.
     *
     * <p>An agent that slips only now and then may not have slipped in one place while it was recorded. So a place is
     * allowed no less than if each of its questions varied as the average one of that column does.
     */
    private static List<Double> drops(List<PlaceScoreChange> places, HeadlineOrColumn figure, double chance) {
        List<List<Double>> questions = places.stream()
                .map(place -> variances(place.pairs().values().stream().map(List::of), place.shareOf(figure)))
                .toList();
        List<Double> cases = places.stream()
                .flatMap(place -> variances(place.cases().stream(), place.shareOf(figure)).stream())
                .toList();
        double apart = questions.stream().mapToDouble(ChanceDropAllowance::sum).sum();
        int each = places.get(0).repeatsBefore() - 1;
        double scale = (sum(cases) > apart ? sum(cases) / apart : 1)
                * (1.0 / places.get(0).repeatsBefore() + 1.0 / places.get(0).repeatsAfter());
        int caseDegrees = degrees(cases, each);
        Map<NowOrMemory, Double> usual = places.stream()
                .flatMap(place -> place.pairs().values().stream())
                .filter(pair -> pair.share() > 0)
                .collect(groupingBy(
                        pair -> pair.after().column(),
                        averagingDouble(
                                pair -> RepeatSpread.variance(pair.before().scores()))));
        double usualT = new StudentT(caseDegrees).exceededWith(chance);

        List<Double> drops = new ArrayList<>();
        for (int i = 0; i < places.size(); i++) {
            ToDoubleFunction<PairedQuestion> share = places.get(i).shareOf(figure);
            double usualVariance = places.get(i).pairs().values().stream()
                    .mapToDouble(pair -> Math.pow(share.applyAsDouble(pair), 2)
                            * usual.getOrDefault(pair.after().column(), 0.0))
                    .sum();
            double ownT = new StudentT(Math.min(degrees(questions.get(i), each), caseDegrees)).exceededWith(chance);
            drops.add(Math.max(
                    ownT * Math.sqrt(sum(questions.get(i)) * scale), usualT * Math.sqrt(usualVariance * scale)));
        }
        return drops;
    }

    /** For each group of questions, the variance of its part of a figure over the baseline's repeats. */
    private static List<Double> variances(Stream<List<PairedQuestion>> groups, ToDoubleFunction<PairedQuestion> share) {
        return groups.map(pairs -> RepeatSpread.variance(IntStream.range(
                                0, pairs.get(0).before().scores().size())
                        .mapToObj(repeat -> pairs.stream()
                                .mapToDouble(pair -> share.applyAsDouble(pair)
                                        * pair.before().scores().get(repeat))
                                .sum())
                        .toList()))
                .toList();
    }

    /** Satterthwaite's degrees of freedom for a sum of variances, in the form that is unbiased for small samples. */
    private static int degrees(List<Double> variances, int each) {
        double squares =
                variances.stream().mapToDouble(variance -> variance * variance).sum();
        double degrees = squares == 0 ? each : sum(variances) * sum(variances) * (each + 2) / squares - 2;
        int varying = (int) variances.stream().filter(variance -> variance > 0).count();
        return (int) Math.max(each, Math.min(degrees, Math.min(varying * each, MAX_DEGREES)));
    }

    private static double sum(List<Double> values) {
        return values.stream().mapToDouble(value -> value).sum();
    }
}
