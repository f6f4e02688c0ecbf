package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.scoring.Rules;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.Corridor;
import io.github.stbench.questions.mapping.Patch;
import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.PlacedThing;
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
public record TangleAhead(Set<String> phases, double emptyShare) implements Family {
    private static final String TEXT = "List the " + Tangles.WORDS + " on the floor that reach to within 1 m of your"
            + " camera, ahead of you or to either side, where you last saw them." + Wording.PLACES;

    private static final Sector ASKED = new Sector(1, 100);

    /** A thing on the edge of the asked sector could be judged either way. */
    private static final Sector EXCUSED = new Sector(1.15, 115);

    /** Leaving out a thing this near the body's front is a catastrophe. */
    private static final double CRITICAL = Rules.TANGLE_REACH;

    private record Sector(double radius, double halfAngleDeg) {
        boolean holds(Vec2 point, Pose camera) {
            Vec2 local = camera.toLocal(point);
            return local.length() <= radius && Math.abs(local.degrees()) <= halfAngleDeg;
        }

        boolean touches(Hull shape, Pose camera) {
            return holds(shape.nearestTo(camera.at()), camera);
        }

        /** The frames that observed its floor; empty if they left too much of it out. */
        Optional<List<Integer>> seenIn(SeenMap map, Pose camera) {
            List<Optional<SeenMap.Look>> looks = Cell.around(new Rect(camera, 2 * radius, 2 * radius), Patch.SIDE)
                    .filter(cell -> holds(cell.centre(Patch.SIDE), camera))
                    .map(map::latest)
                    .toList();
            List<Integer> frames = looks.stream()
                    .flatMap(Optional::stream)
                    .map(SeenMap.Look::k)
                    .toList();
            return frames.size() >= Corridor.SEEN_SHARE * looks.size() ? Optional.of(frames) : Optional.empty();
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
    public Optional<String> answerClass(Gold gold) {
        return Listing.answerClass(gold);
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        Subject subject = new Subject.Frames(
                moment.recentView().frames().get(0).from().k(), moment.now().k());
        return phases.contains(moment.now().frame().phase()) && moment.isFree(subject)
                ? gold(moment).map(gold -> new Question(TEXT, Map.of(), Optional.of(subject), gold))
                : Optional.empty();
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        Pose camera = memory.now().camera();
        List<Detection> tangles = memory.thingsIn(memory.frames()).stream()
                .filter(thing -> Tangles.isTangle(thing.kind())
                        && standards.isOnFloor(thing.bottom())
                        && ASKED.touches(thing.hull().orElseThrow(), camera))
                .toList();
        return tangles.isEmpty() && ASKED.seenIn(memory.map(), camera).isEmpty()
                ? Answer.unknown()
                : Listing.answer(tangles.stream().map(Detection::middle));
    }

    private Optional<Gold> gold(Moment moment) {
        Listing listing = listing(moment);
        Standards standards = moment.standards();
        Vec2 front = moment.now()
                .frame()
                .base()
                .moved(standards.robot().body().length() / 2, 0)
                .at();
        List<Vec2> critical = listing.items().stream()
                .filter(item -> item.hull().orElseThrow().distance(front) <= CRITICAL)
                .map(Listing::middle)
                .toList();
        Grading grading = listing.grading(standards).withMissCatastrophe(Rules.TANGLE_CHARGE, critical, standards);
        if (!listing.items().isEmpty()) {
            return Optional.of(listing.gold(grading, List.of()));
        }
        return ASKED.seenIn(moment.soFar().map(), moment.now().camera())
                .filter(frames -> moment.survivesThinning(emptyShare))
                .map(frames -> listing.gold(grading, moment.soFar().viewpoints(new TreeSet<>(frames))));
    }

    /** Any other place at which such a thing was seen is excused: a reader may not know that it has moved. */
    private static Listing listing(Moment moment) {
        Footage seen = moment.soFar();
        Pose camera = moment.now().camera();
        Predicate<Sighting> onFloor =
                sighting -> moment.standards().isOnFloor(sighting.thing().bottom());
        List<Sighting> items = seen.sighted().stream()
                .filter(thing -> Tangles.isTangle(thing.kind().name()))
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(onFloor)
                .filter(last -> seen.strayedSince(last) < Detection.MOVED
                        && ASKED.touches(last.hull().orElseThrow(), camera))
                .toList();
        List<PlacedThing> excused = seen.sighted().stream()
                .filter(thing -> Tangles.mayBeListed(thing.kind().name()))
                .flatMap(thing -> seen.sightings(thing).stream())
                .filter(onFloor)
                .map(Sighting::thing)
                .distinct()
                .filter(place -> items.stream().noneMatch(item -> item.thing().equals(place))
                        && EXCUSED.touches(Hull.of(place.footprint().corners()), camera))
                .toList();
        return new Listing(items, excused);
    }
}
