package io.github.stbench.questions.measured;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Query;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.family.FreeDistanceAheadFamily;
import io.github.stbench.questions.family.OpenHeadingFamily;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.FreeDistanceByHeading;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.measured.CorridorFairnessChecks.Agreed;
import io.github.stbench.questions.measured.CorridorFairnessChecks.ScreenResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Proposes every {@code clear_path} and {@code open_heading} for one moment of a recording. */
record FreeSpaceQuestionProposer(MeasuredCase measured, int capM) {
    /** The most floor before the body that is excused for lying below the picture. */
    private static final double MOST_BLIND_M = 1.25;

    /** The share of headings on which frames may disagree, as they do where the body grazes an edge. */
    private static final double DOUBTFUL_HEADINGS = 0.1;

    Stream<QuestionCandidate> at(AskingMoment moment) {
        FreeDistanceAheadFamily clearPath =
                new FreeDistanceAheadFamily(List.of(Query.Direction.values()), Set.of(), capM, 1);
        return Stream.concat(
                clearPath.directions().stream().map(direction -> clearPath(clearPath, direction, moment)),
                Stream.of(openHeading(new OpenHeadingFamily(Set.of(), capM), moment)));
    }

    private QuestionCandidate clearPath(
            FreeDistanceAheadFamily family, Query.Direction direction, AskingMoment moment) {
        if (!fits(moment) || (FreeDistanceAheadFamily.needsATurn(direction) && !moment.canTurn())) {
            return new QuestionCandidate.Dropped(family, DropReason.NO_ROOM);
        }
        SweptCorridor corridor = corridor(direction, moment);
        CorridorFairnessChecks screens = new CorridorFairnessChecks(corridor, moment, measured);
        Optional<SweptCorridor.FreeRun> seen = corridor.run(moment.soFar().map());
        if (seen.isEmpty()) {
            return screens.wasNeverFaced()
                    ? new QuestionCandidate.Fair(
                            family, family.question(direction, FreeDistanceAheadFamily.unknown(moment.tolerances())))
                    : new QuestionCandidate.Dropped(family, DropReason.UNSEEN);
        }
        return candidate(
                family,
                screens.judge(seen.get()),
                agreed -> family.question(
                        direction,
                        FreeDistanceAheadFamily.answerable(corridor, agreed.run(), agreed.resolution(), moment)));
    }

    private QuestionCandidate openHeading(OpenHeadingFamily family, AskingMoment moment) {
        if (!fits(moment) || !moment.canTurn()) {
            return new QuestionCandidate.Dropped(family, DropReason.NO_ROOM);
        }
        SweptCorridor ahead = SweptCorridor.of(
                moment.now().frame().base(), moment.tolerances().robot().body(), capM);
        FreeDistanceByHeading runs =
                OpenHeadingFamily.runs(ahead, moment.soFar().map());
        Optional<Integer> turn = runs.bestTurn(SweptCorridor.FINEST);
        if (turn.isEmpty() || hasALongerWayWithoutAnEnd(ahead, runs, moment)) {
            return new QuestionCandidate.Dropped(family, DropReason.UNSEEN);
        }
        if (OpenHeadingFamily.isGivenAwayByTrack(ahead, runs, moment)) {
            return new QuestionCandidate.Dropped(family, DropReason.OWN_TRACK);
        }
        if (!framesAgreeOn(ahead, runs, moment)) {
            return new QuestionCandidate.Dropped(family, DropReason.DISAGREEMENT);
        }
        // The longest run mostly just clears some edge, so the gold is the least turn that is as good and safe.
        Map<Integer, ScreenResult> findings = new LinkedHashMap<>();
        int proven = runs.turnsWithin(moment.tolerances().allowedError())
                .filter(each ->
                        findings.computeIfAbsent(each, unused -> judge(ahead.turned(each), moment)) instanceof Agreed)
                .findFirst()
                .orElse(turn.get());
        double givenUp = runs.best().orElseThrow() - runs.at(proven).orElseThrow();
        return candidate(
                family,
                requireNonNull(findings.get(proven)),
                agreed -> family.question(OpenHeadingFamily.answerable(
                        ahead, runs, proven, agreed.run(), Math.max(agreed.resolution(), givenUp), moment)));
    }

    private ScreenResult judge(SweptCorridor corridor, AskingMoment moment) {
        return new CorridorFairnessChecks(corridor, moment, measured)
                .judge(corridor.run(moment.soFar().map()).orElseThrow());
    }

    private static QuestionCandidate candidate(
            QuestionFamily family, ScreenResult finding, Function<Agreed, QuestionWithGold> question) {
        return finding instanceof Agreed agreed
                ? new QuestionCandidate.Fair(family, question.apply(agreed))
                : new QuestionCandidate.Dropped(family, ((CorridorFairnessChecks.Dropped) finding).reason());
    }

    /** A heading whose end was never seen earns nothing, which would be unfair if it is the one with most room. */
    private static boolean hasALongerWayWithoutAnEnd(
            SweptCorridor ahead, FreeDistanceByHeading runs, AskingMoment moment) {
        SweptCorridor longer =
                ahead.cappedAt(runs.best().orElseThrow() + moment.tolerances().allowedError());
        return longer.cap() < ahead.cap()
                && FreeDistanceByHeading.turns()
                        .filter(turn -> runs.at(turn).isEmpty())
                        .anyMatch(turn ->
                                longer.turned(turn).run(moment.soFar().map()).isPresent());
    }

    /** An answer is scored by the run on its own heading, so all of them must be sound. */
    private boolean framesAgreeOn(SweptCorridor ahead, FreeDistanceByHeading runs, AskingMoment moment) {
        List<Integer> known = FreeDistanceByHeading.turns()
                .filter(turn -> runs.at(turn).isPresent())
                .toList();
        long doubtful = known.stream()
                .filter(turn -> {
                    double run = runs.at(turn).orElseThrow();
                    SweptCorridor way = ahead.turned(turn)
                            .cappedAt(Math.max(0, run - moment.tolerances().allowedError()));
                    return way.stopEverSeen(moment.soFar().map()).isPresent()
                            || new CorridorFairnessChecks(way, moment, measured).isCrossedBySomeone(run);
                })
                .count();
        return doubtful <= DOUBTFUL_HEADINGS * known.size();
    }

    /** A camera can be held over a table, where no body could stand under it. */
    private static boolean fits(AskingMoment moment) {
        RobotBody body = moment.tolerances().robot().body();
        UprightPose base = moment.now().frame().base();
        return moment.soFar()
                .map()
                .obstaclesAround(new FloorRect(base, body.length(), body.width()))
                .map(base::toLocal)
                .noneMatch(local ->
                        Math.abs(local.y()) < body.width() / 2 && Math.abs(local.x()) < body.frontAt(local.y()));
    }

    private SweptCorridor corridor(Query.Direction direction, AskingMoment moment) {
        RobotBody body = moment.tolerances().robot().body();
        UprightPose start = moment.now().frame().base().turned(direction.degLeft());
        MeasuredFrame now = measured.frame(moment.now().k());
        double blind = DoubleStream.iterate(
                        0, travel -> travel <= MOST_BLIND_M, travel -> travel + CellObservation.SIDE / 2)
                .filter(travel ->
                        now.frames(start.moved(body.length() / 2 + travel, 0).at()))
                .findFirst()
                .orElse(0);
        return new SweptCorridor(start, body, body.width(), blind, capM);
    }
}
