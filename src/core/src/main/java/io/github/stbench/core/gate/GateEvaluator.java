package io.github.stbench.core.gate;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Holds a gate's limits against its questions, place by place. */
final class GateEvaluator {
    private static final int QUESTIONS_SHOWN = 5;

    private final ScoreGate gate;
    private final ScoredRun run;
    private final List<String> findings = new ArrayList<>();
    private final List<String> evidence = new ArrayList<>();
    private boolean missed;

    GateEvaluator(ScoreGate gate, ScoredRun run) {
        this.gate = gate;
        this.run = run;
    }

    GateVerdict of(List<GradedQuestion> questions) {
        questions.stream()
                .collect(groupingBy(question -> question.row().layout(), TreeMap::new, toList()))
                .forEach(this::judgePlace);
        return new GateVerdict(
                missed ? GateVerdict.VerdictStatus.FAILED : GateVerdict.VerdictStatus.PASSED,
                gate.text(),
                findings,
                evidence);
    }

    private void judgePlace(String layout, List<GradedQuestion> questions) {
        PlaceScoreStatistics rows = run.rowsOf(questions);
        if (gate.onInterval() && rows.shifts() < ConfidenceInterval.RELIABLE_FROM_SHIFTS) {
            throw new BadInputException("an interval over " + Text.count(rows.shifts(), "shift") + " in " + layout
                    + " is too rough to gate on; use " + ConfidenceInterval.RELIABLE_FROM_SHIFTS
                    + " or more, or gate on the estimate");
        }
        List<GradedQuestion> harmful = questions.stream()
                .filter(question -> question.row().catastrophe() || question.failedWhereHarmWasPossible())
                .toList();
        Set<String> broken = harmful.stream()
                .filter(GradedQuestion::failedWhereHarmWasPossible)
                .map(question -> question.row().key())
                .collect(toSet());
        Predicate<ScoreRow> harms = answer -> answer.catastrophe() || broken.contains(answer.key());
        Set<GradedQuestion> culprits = new LinkedHashSet<>();
        for (GateLimit limit : gate.limits()) {
            double value = switch (limit.measure()) {
                case SCORE -> read(rows, average(rows, ScoreRow::score), ConfidenceInterval::low);
                case LEAD -> read(rows, average(rows, ScoreRow::lead), ConfidenceInterval::low);
                case CATASTROPHES -> perRepeat(rows, harms);
                case CATASTROPHE_RATE -> catastropheRate(rows, harms);
            };
            boolean met = limit.isMetBy(value);
            findings.add(Text.oneLine(layout, 80) + ": " + limit.measure().label() + " "
                    + limit.measure().show(value) + (met ? "" : " MISSED, the limit is " + limit.bound()));
            if (!met) {
                missed = true;
                (limit.measure().countsHarm() ? harmful.stream() : costliest(rows, questions))
                        .limit(QUESTIONS_SHOWN)
                        .forEach(culprits::add);
            }
        }
        if (!culprits.isEmpty()) {
            evidence.add("The questions that cost most in " + Text.oneLine(layout, 80) + ":");
        }
        culprits.forEach(culprit -> evidence.addAll(run.describe(culprit, "")));
    }

    private BootstrapStatistic average(PlaceScoreStatistics rows, ToDoubleFunction<ScoreRow> value) {
        return gate.isPlainMean() ? rows.plain(row -> true, value) : rows.headline(value);
    }

    private double read(
            PlaceScoreStatistics rows, BootstrapStatistic statistic, ToDoubleFunction<ConfidenceInterval> worseEnd) {
        ConfidenceInterval interval =
                gate.onInterval() ? rows.estimate(statistic).ci() : null;
        double value = interval != null ? worseEnd.applyAsDouble(interval) : rows.value(statistic);
        if (Double.isNaN(value)) {
            throw new BadInputException(
                    "only diagnostic questions fall under this gate; name their family or widen it");
        }
        return value;
    }

    /** An agent that said unknown to every risky question caused no catastrophe. */
    private double catastropheRate(PlaceScoreStatistics rows, Predicate<ScoreRow> harms) {
        return perRepeat(rows, ScoreRow::atRisk) == 0
                ? 0
                : read(rows, rows.share(ScoreRow::atRisk, harms), ConfidenceInterval::high);
    }

    private static double perRepeat(PlaceScoreStatistics rows, Predicate<ScoreRow> among) {
        return (double) rows.countAnswers(among) / rows.rows().get(0).timesAsked();
    }

    /**
     * By how much a perfect answer to each would have raised the figure. Answers that lost points come first: an "unknown"
     * in a small cell can weigh more, but it is seldom what has gone wrong.
     */
    private Stream<GradedQuestion> costliest(PlaceScoreStatistics rows, List<GradedQuestion> questions) {
        ToDoubleFunction<ScoreRow> share = gate.isPlainMean() ? row -> 1 : rows.shareOfHeadline();
        ToDoubleFunction<ScoreRow> cost = row -> share.applyAsDouble(row) * (1 - row.score());
        Comparator<ScoreRow> order = comparing((ScoreRow row) -> row.score() >= 0)
                .thenComparing(comparingDouble(cost).reversed());
        return questions.stream()
                .filter(question -> question.row().score() < 1)
                .sorted(comparing(GradedQuestion::row, order));
    }
}
