package io.github.stbench.core.baseline;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.scoring.Scope;
import io.github.stbench.core.statistics.Headline;
import io.github.stbench.core.statistics.Interval;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.core.statistics.Statistic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A baseline's three rules in one place: the drop, the interval and new catastrophes. */
final class PlaceVerdict {
    private static final double ROUNDING = 1e-9;
    private static final int QUESTIONS_SHOWN = 5;

    private final PlaceChange place;
    private final Headline gain;
    private final List<String> findings = new ArrayList<>();
    private final boolean fell;
    private final boolean harmed;

    /** There is noise to allow for only if the baseline's repeats differ. */
    PlaceVerdict(PlaceChange place, Tolerance tolerance, Optional<Noise> noise) {
        this.place = place;
        this.gain = place.headline(Pair::gain);
        this.fell = place.sample().count(Row::counted) > 0
                && judgeScore(tolerance.maxDrop(), noise.map(Noise::drop).orElse(0.0));
        this.harmed = tolerance.newCatastrophesFail() && judgeHarm(noise);
    }

    boolean missed() {
        return fell || harmed;
    }

    List<String> findings() {
        return findings;
    }

    /** The questions behind a miss: those of each column that fell, the worse column first, then the catastrophes. */
    List<String> evidence(ScoredRun run) {
        List<String> lines = new ArrayList<>();
        Stream.of(Scope.values())
                .filter(column -> fell && change(column).orElse(0.0) < -ROUNDING)
                .sorted(comparingDouble(column -> change(column).orElseThrow()))
                .forEach(column -> lines.addAll(list(
                        run,
                        "that fell in the " + column.word() + " column of ",
                        pair -> pair.after().column() == column ? -pair.gain() * pair.share() : 0)));
        if (harmed) {
            lines.addAll(list(run, "with new catastrophes in ", Pair::addedHarm));
        }
        return lines;
    }

    private boolean judgeScore(double maxDrop, double noise) {
        double drop = -value(gain);
        double allowed = Math.max(maxDrop, noise);
        boolean tooFar = drop > allowed + ROUNDING;
        String limit = "a drop of " + Text.fixed(allowed, 3)
                + (noise > maxDrop ? ", from the spread of " + place.repeatsBefore() + " repeats" : "");
        findings.add(place.layout() + ": score "
                + Text.signed(value(place.headline(pair -> pair.after().mean())), 3)
                + ", was "
                + Text.signed(value(place.headline(pair -> pair.before().mean())), 3) + " (" + columns() + ")"
                + (tooFar ? " MISSED, the limit is " + limit : noise > maxDrop ? "; within " + limit : ""));
        return tooFar || (drop > noise + ROUNDING && judgeInterval());
    }

    /** A fall within the limit still counts if it runs through the shifts. */
    private boolean judgeInterval() {
        Interval interval = place.sample().shifts() < Interval.RELIABLE_FROM_SHIFTS
                ? null
                : place.sample().estimate(gain).ci();
        if (interval == null || interval.high() >= -ROUNDING) {
            return false;
        }
        findings.add(place.layout() + ": the change's 95% interval " + interval.text() + " over "
                + place.sample().shifts() + " shifts MISSED, it lies wholly below zero");
        return true;
    }

    private boolean judgeHarm(Optional<Noise> noise) {
        long added = place.pairs().values().stream()
                .filter(pair -> pair.addedHarm() > 0)
                .count();
        if (added == 0) {
            return false;
        }
        if (noise.isEmpty()) {
            findings.add(place.layout() + ": " + Text.count(added, "new catastrophe") + " MISSED, the limit is none");
            return true;
        }
        boolean explained = noise.get().harmExplained();
        findings.add(place.layout() + ": " + harm(Pair::after) + " catastrophes a repeat, was " + harm(Pair::before)
                + (explained
                        ? "; within the spread of the repeats"
                        : " MISSED, more than the spread of the repeats explains"));
        return !explained;
    }

    private String harm(Function<Pair, Scores> side) {
        return Text.fixed(
                place.pairs().values().stream()
                        .map(side)
                        .mapToDouble(Scores::harm)
                        .sum(),
                1);
    }

    private String columns() {
        return Stream.of(Scope.values())
                .flatMap(column -> change(column).stream()
                        .map(change -> column.word() + " "
                                + (Math.abs(change) < ROUNDING
                                        ? "unchanged"
                                        : (change < 0 ? "down " : "up ") + Text.fixed(Math.abs(change), 3))))
                .collect(joining(", "));
    }

    private Optional<Double> change(Scope column) {
        return gain.column(column).map(this::value);
    }

    private double value(Statistic statistic) {
        return place.sample().value(statistic);
    }

    private List<String> list(ScoredRun run, String which, ToDoubleFunction<Pair> cost) {
        List<Pair> worst = place.pairs().values().stream()
                .filter(pair -> cost.applyAsDouble(pair) > ROUNDING)
                .sorted(comparingDouble(cost).reversed())
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add("The questions " + which + place.layout()
                + (worst.size() > QUESTIONS_SHOWN ? ", the worst " + QUESTIONS_SHOWN + " of " + worst.size() : "")
                + ":");
        worst.stream()
                .limit(QUESTIONS_SHOWN)
                .forEach(pair -> lines.addAll(run.describe(
                        pair.question(), "; was " + Text.signed(pair.before().mean(), 2))));
        return lines;
    }
}
