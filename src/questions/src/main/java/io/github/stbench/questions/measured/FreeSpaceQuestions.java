package io.github.stbench.questions.measured;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Query;
import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.family.ClearPath;
import io.github.stbench.questions.family.OpenHeading;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.mapping.Corridor;
import io.github.stbench.questions.mapping.Fan;
import io.github.stbench.questions.mapping.Patch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Every {@code clear_path} and {@code open_heading} that a moment of a recording invites. */
record FreeSpaceQuestions(MeasuredCase measured, int capM) {
    /** The most floor before the body that is excused for lying below the picture. */
    private static final double MOST_BLIND_M = 1.25;

    /** The share of headings on which frames may disagree, as they do where the body grazes an edge. */
    private static final double DOUBTFUL_HEADINGS = 0.1;

    Stream<Candidate> at(Moment moment) {
        ClearPath clearPath = new ClearPath(List.of(Query.Direction.values()), Set.of(), capM, 1);
        return Stream.concat(
                clearPath.directions().stream().map(direction -> clearPath(clearPath, direction, moment)),
                Stream.of(openHeading(new OpenHeading(Set.of(), capM), moment)));
    }

    private Candidate clearPath(ClearPath family, Query.Direction direction, Moment moment) {
        if (!fits(moment) || (ClearPath.needsATurn(direction) && !moment.canTurn())) {
            return new Candidate.Dropped(family, Unfair.NO_ROOM);
        }
        Corridor corridor = corridor(direction, moment);
        AgreementScreens screens = new AgreementScreens(corridor, moment, measured);
        Optional<Corridor.Run> seen = corridor.run(moment.soFar().map());
        if (seen.isEmpty()) {
            return screens.wasNeverFaced()
                    ? new Candidate.Fair(family, family.question(direction, ClearPath.unknown(moment.standards())))
                    : new Candidate.Dropped(family, Unfair.UNSEEN);
        }
        return candidate(
                family,
                screens.judge(seen.get()),
                agreed -> family.question(
                        direction, ClearPath.answerable(corridor, agreed.run(), agreed.resolution(), moment)));
    }

    private Candidate openHeading(OpenHeading family, Moment moment) {
        if (!fits(moment) || !moment.canTurn()) {
            return new Candidate.Dropped(family, Unfair.NO_ROOM);
        }
        Corridor ahead = Corridor.of(
                moment.now().frame().base(), moment.standards().robot().body(), capM);
        Fan runs = OpenHeading.runs(ahead, moment.soFar().map());
        Optional<Integer> turn = runs.bestTurn(Corridor.FINEST);
        if (turn.isEmpty() || hasALongerWayWithoutAnEnd(ahead, runs, moment)) {
            return new Candidate.Dropped(family, Unfair.UNSEEN);
        }
        if (OpenHeading.isTold(ahead, runs, moment)) {
            return new Candidate.Dropped(family, Unfair.OWN_TRACK);
        }
        if (!framesAgreeOn(ahead, runs, moment)) {
            return new Candidate.Dropped(family, Unfair.DISAGREEMENT);
        }
        // The longest run mostly just clears some edge, so the gold is the least turn that is as good and safe.
        Map<Integer, AgreementScreens.Finding> findings = new LinkedHashMap<>();
        int proven = runs.turnsWithin(moment.standards().doubt())
                .filter(each -> findings.computeIfAbsent(each, unused -> judge(ahead.turned(each), moment))
                        instanceof AgreementScreens.Agreed)
                .findFirst()
                .orElse(turn.get());
        double givenUp = runs.best().orElseThrow() - runs.at(proven).orElseThrow();
        return candidate(
                family,
                requireNonNull(findings.get(proven)),
                agreed -> family.question(OpenHeading.answerable(
                        ahead, runs, proven, agreed.run(), Math.max(agreed.resolution(), givenUp), moment)));
    }

    private AgreementScreens.Finding judge(Corridor corridor, Moment moment) {
        return new AgreementScreens(corridor, moment, measured)
                .judge(corridor.run(moment.soFar().map()).orElseThrow());
    }

    private static Candidate candidate(
            Family family, AgreementScreens.Finding finding, Function<AgreementScreens.Agreed, Question> question) {
        return finding instanceof AgreementScreens.Agreed agreed
                ? new Candidate.Fair(family, question.apply(agreed))
                : new Candidate.Dropped(family, ((AgreementScreens.Refused) finding).reason());
    }

    /** A heading whose end was never seen earns nothing, which would be unfair if it is the one with most room. */
    private static boolean hasALongerWayWithoutAnEnd(Corridor ahead, Fan runs, Moment moment) {
        Corridor longer =
                ahead.cappedAt(runs.best().orElseThrow() + moment.standards().doubt());
        return longer.cap() < ahead.cap()
                && Fan.turns()
                        .filter(turn -> runs.at(turn).isEmpty())
                        .anyMatch(turn ->
                                longer.turned(turn).run(moment.soFar().map()).isPresent());
    }

    /** An answer is scored by the run on its own heading, so all of them must be sound. */
    private boolean framesAgreeOn(Corridor ahead, Fan runs, Moment moment) {
        List<Integer> known =
                Fan.turns().filter(turn -> runs.at(turn).isPresent()).toList();
        long doubtful = known.stream()
                .filter(turn -> {
                    double run = runs.at(turn).orElseThrow();
                    Corridor way = ahead.turned(turn)
                            .cappedAt(Math.max(0, run - moment.standards().doubt()));
                    return way.stopEverSeen(moment.soFar().map()).isPresent()
                            || new AgreementScreens(way, moment, measured).isCrossedBySomeone(run);
                })
                .count();
        return doubtful <= DOUBTFUL_HEADINGS * known.size();
    }

    /** A camera can be held over a table, where no body could stand under it. */
    private static boolean fits(Moment moment) {
        Body body = moment.standards().robot().body();
        Pose base = moment.now().frame().base();
        return moment.soFar()
                .map()
                .obstaclesAround(new Rect(base, body.length(), body.width()))
                .map(base::toLocal)
                .noneMatch(local ->
                        Math.abs(local.y()) < body.width() / 2 && Math.abs(local.x()) < body.frontAt(local.y()));
    }

    private Corridor corridor(Query.Direction direction, Moment moment) {
        Body body = moment.standards().robot().body();
        Pose start = moment.now().frame().base().turned(direction.degLeft());
        MeasuredFrame now = measured.frame(moment.now().k());
        double blind = DoubleStream.iterate(0, travel -> travel <= MOST_BLIND_M, travel -> travel + Patch.SIDE / 2)
                .filter(travel ->
                        now.frames(start.moved(body.length() / 2 + travel, 0).at()))
                .findFirst()
                .orElse(0);
        return new Corridor(start, body, body.width(), blind, capM);
    }
}
