package io.github.stbench.core.baseline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.statistics.HeadlineScore;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

record PlaceScoreChange(String layout, PlaceScoreStatistics rows, SortedMap<String, PairedQuestion> pairs) {

    /** Each place of a run that has exactly the baseline's questions. */
    static List<PlaceScoreChange> of(ScoredRun run, RecordedBaseline before, RecordedBaseline after) {
        Map<String, List<GradedQuestion>> byPlace = run.questions().stream()
                .collect(groupingBy(question -> question.row().layout(), TreeMap::new, toList()));
        List<PlaceScoreChange> places = new ArrayList<>();
        byPlace.forEach((layout, questions) -> {
            PlaceScoreStatistics rows = run.rowsOf(questions);
            ToDoubleFunction<ScoreRow> share = rows.shareOfHeadline();
            SortedMap<String, PairedQuestion> pairs = new TreeMap<>();
            for (GradedQuestion question : questions) {
                String name = question.row().key();
                double own = share.applyAsDouble(question.row());
                pairs.put(name, new PairedQuestion(question, own, before.row(name), after.row(name)));
            }
            places.add(new PlaceScoreChange(Text.oneLine(layout, 80), rows, pairs));
        });
        return places;
    }

    HeadlineScore headline(ToDoubleFunction<PairedQuestion> value) {
        return rows.headline(row -> value.applyAsDouble(requireNonNull(pairs.get(row.key()))));
    }

    /** How much of a figure each question makes up. */
    ToDoubleFunction<PairedQuestion> shareOf(HeadlineOrColumn figure) {
        double whole = pairs.values().stream()
                .filter(figure::covers)
                .mapToDouble(PairedQuestion::share)
                .sum();
        return pair -> figure.covers(pair) && pair.share() > 0 ? pair.share() / whole : 0;
    }

    /** The pairs, case by case. */
    Collection<List<PairedQuestion>> cases() {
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

    private PairedQuestion any() {
        return pairs.values().iterator().next();
    }
}
