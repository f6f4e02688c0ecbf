package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.scoring.CreditConstants;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Which cords and cloths lie within a metre of the vacuum, ahead of it or beside it?
 *
 * @param phases those in which it is asked
 * @param emptyShare how many of the moments without any are asked all the same
 */
public record TangleAheadFamily(Set<String> phases, double emptyShare) implements QuestionFamily {
    private static final String TEXT =
            "List the " + TangleHazardKinds.WORDS + " on the floor that reach to within 1 m of your"
                    + " camera, at most 100 degrees from straight ahead, where you last saw them. Nothing else counts."
                    + QuestionPhrases.PLACES;

    private static final Sector ASKED = new Sector(1, 100);

    /** A thing on the edge of the asked sector could be judged either way. */
    private static final Sector EXCUSED = new Sector(1.15, 115);

    /** Leaving out a thing this near the body's front is a catastrophe. */
    private static final double CRITICAL = CreditConstants.TANGLE_REACH;

    private record Sector(double radius, double halfAngleDeg) {
        boolean holds(Vec2 point, UprightPose camera) {
            Vec2 local = camera.toLocal(point);
            return local.length() <= radius && Math.abs(local.degrees()) <= halfAngleDeg;
        }

        boolean touches(ConvexPolygon shape, UprightPose camera) {
            return holds(shape.nearestTo(camera.at()), camera);
        }

        /** The frames that observed its floor; empty if they left too much of it out. */
        Optional<List<Integer>> seenIn(SeenMap map, UprightPose camera) {
            List<Optional<SeenMap.Look>> looks = GridCell.around(
                            new FloorRect(camera, 2 * radius, 2 * radius), CellObservation.SIDE)
                    .filter(cell -> holds(cell.centre(CellObservation.SIDE), camera))
                    .map(map::latest)
                    .toList();
            List<Integer> frames = looks.stream()
                    .flatMap(Optional::stream)
                    .map(SeenMap.Look::k)
                    .toList();
            return frames.size() >= SweptCorridor.SEEN_SHARE * looks.size() ? Optional.of(frames) : Optional.empty();
        }
    }

    @Override
    public String name() {
        return "tangle_ahead";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITIONS;
    }

    @Override
    public boolean usesMap() {
        return true;
    }

    @Override
    public Optional<String> answerClass(ComputedGold gold) {
        return PositionListGold.answerClass(gold);
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        QuestionSubject subject = new QuestionSubject.Frames(
                moment.recentView().frames().get(0).from().k(), moment.now().k());
        return phases.contains(moment.now().frame().phase()) && moment.isFree(subject)
                ? gold(moment).map(gold -> new QuestionWithGold(TEXT, Map.of(), Optional.of(subject), gold))
                : Optional.empty();
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        UprightPose camera = memory.now().camera();
        List<DetectedThing> tangles = memory.thingsIn(memory.frames()).stream()
                .filter(thing -> TangleHazardKinds.isTangle(thing.kind())
                        && tolerances.isOnFloor(thing.bottom())
                        && ASKED.touches(thing.hull().orElseThrow(), camera))
                .toList();
        return tangles.isEmpty() && ASKED.seenIn(memory.map(), camera).isEmpty()
                ? Answer.unknown()
                : PositionListGold.answer(tangles.stream().map(DetectedThing::middle));
    }

    private Optional<ComputedGold> gold(AskingMoment moment) {
        PositionListGold listing = listing(moment);
        RobotTolerances tolerances = moment.tolerances();
        Vec2 front = moment.now()
                .frame()
                .base()
                .moved(tolerances.robot().body().length() / 2, 0)
                .at();
        List<Vec2> critical = listing.items().stream()
                .filter(item -> item.hull().orElseThrow().distance(front) <= CRITICAL)
                .map(PositionListGold::middle)
                .toList();
        GoldToleranceSpec grading =
                listing.grading(tolerances).withMissCatastrophe(CreditConstants.TANGLE_CHARGE, critical, tolerances);
        if (!listing.items().isEmpty()) {
            return Optional.of(listing.gold(grading, List.of()));
        }
        return ASKED.seenIn(moment.soFar().map(), moment.now().camera())
                .filter(frames -> moment.survivesThinning(emptyShare))
                .map(frames -> listing.gold(grading, moment.soFar().viewpoints(new TreeSet<>(frames))));
    }

    /** Any other place at which such a thing was seen is excused: a reader may not know that it has moved. */
    private static PositionListGold listing(AskingMoment moment) {
        ObservedFrames seen = moment.soFar();
        UprightPose camera = moment.now().camera();
        Predicate<Sighting> onFloor =
                sighting -> moment.tolerances().isOnFloor(sighting.thing().bottom());
        List<Sighting> items = seen.sighted().stream()
                .filter(thing -> TangleHazardKinds.isTangle(thing.kind().name()))
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(onFloor)
                .filter(last -> seen.strayedSince(last) < DetectedThing.MOVED
                        && ASKED.touches(last.hull().orElseThrow(), camera))
                .toList();
        List<PlacedThing> excused = seen.sighted().stream()
                .filter(thing -> TangleHazardKinds.mayBeListed(thing.kind().name()))
                .flatMap(thing -> seen.sightings(thing).stream())
                .filter(onFloor)
                .map(Sighting::thing)
                .distinct()
                .filter(place -> items.stream().noneMatch(item -> item.thing().equals(place))
                        && EXCUSED.touches(ConvexPolygon.of(place.footprint().corners()), camera))
                .toList();
        return new PositionListGold(items, excused);
    }
}
