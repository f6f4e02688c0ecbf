package io.github.stbench.core.baseline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.statistics.Headline;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.core.statistics.Sample;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** The paired questions of one place. */
record PlaceChange(String layout, Sample sample, SortedMap<String, Pair> pairs) {

    /** Each place of a run that has exactly the baseline's questions. */
    static List<PlaceChange> of(ScoredRun run, Baseline before, Baseline after) {
        List<PlaceChange> places = new ArrayList<>();
        run.cases().stream()
                .flatMap(result -> result.questions().stream())
                .collect(groupingBy(question -> question.row().layout(), TreeMap::new, toList()))
                .forEach((layout, questions) -> {
                    Sample sample = new Sample(
                            questions.stream().map(GradedQuestion::row).toList(), run.weights());
                    ToDoubleFunction<Row> share = sample.shareOfHeadline();
                    SortedMap<String, Pair> pairs = new TreeMap<>();
                    for (GradedQuestion question : questions) {
                        String name = question.row().key();
                        pairs.put(
                                name,
                                new Pair(
                                        question,
                                        share.applyAsDouble(question.row()),
                                        requireNonNull(before.questions().get(name)),
                                        requireNonNull(after.questions().get(name))));
                    }
                    places.add(new PlaceChange(Text.oneLine(layout, 80), sample, pairs));
                });
        return places;
    }

    Headline headline(ToDoubleFunction<Pair> value) {
        return sample.headline(row -> value.applyAsDouble(requireNonNull(pairs.get(row.key()))));
    }

    /** How much of a figure each question makes up. */
    ToDoubleFunction<Pair> shareOf(Figure figure) {
        double whole = pairs.values().stream()
                .filter(figure::covers)
                .mapToDouble(Pair::share)
                .sum();
        return pair -> figure.covers(pair) && pair.share() > 0 ? pair.share() / whole : 0;
    }

    /** The pairs, case by case. */
    Collection<List<Pair>> cases() {
        return pairs.values().stream()
                .collect(groupingBy(pair -> pair.question().row().caseId(), TreeMap::new, toList()))
                .values();
    }

    int repeatsBefore() {
        return any().before().scores().size();
    }

    int repeatsAfter() {
        return any().after().scores().size();
    }

    private Pair any() {
        return pairs.values().iterator().next();
    }
}
