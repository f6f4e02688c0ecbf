package io.github.stbench.core.baseline;

import io.github.stbench.core.statistics.Spread;
import io.github.stbench.core.statistics.StudentT;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What chance alone does to a random agent in one place.
 *
 * <p>An unchanged agent is to fail at most 5% of its builds. Every build meets the same baseline, which may have been a
 * lucky one, so the rules together spend only half of that, and the places share it equally.
 *
 * @param drop the fall of the headline that chance explains
 * @param harmExplained whether chance explains the run's catastrophes
 */
record Noise(double drop, boolean harmExplained) {
    /** For the drop and the interval together: neither counts unless the fall exceeds {@link #drop}. */
    private static final double SCORE_ALARMS = 0.01;

    private static final double CATASTROPHE_ALARMS = 0.015;
    private static final int MAX_DEGREES = 1000;

    /**
     * By layout.
     *
     * <p>A headline's variance is the sum of its questions', which a few repeats measure well. But an agent that loses its
     * way spoils a whole case, so the sum is scaled by how much more whole cases vary than their questions would make them.
     * A small suite has too few cases in one place to measure that, so it is measured over all places.
     */
    static Map<String, Noise> of(List<PlaceChange> places) {
        List<List<Double>> questions =
                places.stream().map(Noise::questionVariances).toList();
        List<Double> cases = places.stream()
                .flatMap(place -> place.cases().stream())
                .map(Noise::variance)
                .toList();
        double apart = questions.stream().mapToDouble(Noise::sum).sum();
        double together = sum(cases) > apart ? sum(cases) / apart : 1;

        Map<String, Noise> noise = new TreeMap<>();
        for (int i = 0; i < places.size(); i++) {
            PlaceChange place = places.get(i);
            double variance =
                    sum(questions.get(i)) * together * (1.0 / place.repeatsBefore() + 1.0 / place.repeatsAfter());
            int each = place.repeatsBefore() - 1;
            StudentT t = new StudentT(Math.min(degrees(questions.get(i), each), degrees(cases, each)));
            noise.put(
                    place.layout(),
                    new Noise(
                            t.exceededWith(SCORE_ALARMS / places.size()) * Math.sqrt(variance),
                            HarmOdds.of(place) > CATASTROPHE_ALARMS / places.size()));
        }
        return noise;
    }

    private static List<Double> questionVariances(PlaceChange place) {
        return place.pairs().values().stream()
                .map(pair -> variance(List.of(pair)))
                .toList();
    }

    /** Of what some questions add to the headline, between the baseline's repeats. */
    private static double variance(List<Pair> pairs) {
        return Spread.variance(IntStream.range(0, pairs.get(0).before().scores().size())
                .mapToObj(repeat -> pairs.stream()
                        .mapToDouble(
                                pair -> pair.share() * pair.before().scores().get(repeat))
                        .sum())
                .toList());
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
