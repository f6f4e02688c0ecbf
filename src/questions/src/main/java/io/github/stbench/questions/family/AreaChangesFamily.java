package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Query;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.ForgettingStrategy;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which things have gone from an area, or come to it, since the robot's previous visit? An agent has no floor plan, so the area is a disc on the map.
 *
 * @param emptyShare how many of the moments without any change are asked all the same
 */
public record AreaChangesFamily(double radius, double emptyShare) implements QuestionFamily {
    private static final int AREAS_TRIED = 12;

    /** An area that the robot has passed in this task, its previous visit, and the latest task that kept clear of it. */
    private record VisitedArea(Vec2 centre, int previous, int elsewhere) {}

    @Override
    public String name() {
        return "area_changes";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITIONS;
    }

    @Override
    public Set<ForgettingStrategy> defeats() {
        return Set.of(ForgettingStrategy.LAST_SIGHTING);
    }

    @Override
    public Optional<String> answerClass(ComputedGold gold) {
        return gold.isUnknown() ? QuestionFamily.super.answerClass(gold) : PositionListGold.answerClass(gold);
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        Query.Change change = moment.random().fork("change").pick(List.of(Query.Change.values()));
        QuestionSubject subject =
                new QuestionSubject.Keyed("c:" + moment.log().now().task() + "/" + word(change));
        if (!moment.isFree(subject)) {
            return Optional.empty();
        }
        boolean isUnknown = moment.random().fork("slice").chance(ComputedGold.UNKNOWN_SHARE);
        return areas(moment)
                .flatMap(area -> gold(area, change, moment).stream()
                        .map(gold -> isUnknown
                                ? question(
                                        area.centre,
                                        change,
                                        area.elsewhere,
                                        subject,
                                        ComputedGold.unknown(GoldToleranceSpec.list(
                                                moment.tolerances().matchRadius(), List.of(), List.of())))
                                : question(area.centre, change, area.previous, subject, gold)))
                .findFirst();
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        Vec2 centre = slots.centre();
        if (memory.log().ofTask(slots.task()).nearestTo(centre) > radius) {
            return Answer.unknown();
        }
        List<DepthAndDetections> then = memory.framesOf(slots.task());
        List<DepthAndDetections> now = memory.framesOf(memory.now().task());
        boolean isGone = slots.json().path("change").asText().equals(word(Query.Change.GONE));
        List<DetectedThing> otherVisit = (isGone ? now : then)
                .stream().flatMap(frame -> frame.detections().stream()).toList();
        return PositionListGold.answer(memory.thingsIn(isGone ? then : now).stream()
                .filter(thing -> thing.middle().distance(centre) <= radius
                        && otherVisit.stream().noneMatch(thing::looksLikeAtItsPlace))
                .map(DetectedThing::middle));
    }

    /** The one place that the question itself names. */
    @Override
    public Answer readOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances) {
        return log.ofTask(slots.task()).nearestTo(slots.centre()) > radius
                ? Answer.unknown()
                : PositionListGold.answer(Stream.of(slots.centre()));
    }

    private Stream<VisitedArea> areas(AskingMoment moment) {
        OdometryAndStatusLog log = moment.log();
        int task = log.now().task();
        int recentFrom =
                moment.logged(moment.recentView().frames().get(0).from()).k();
        SeededRandom random = moment.random().fork("area");
        // Things stand beside the way, so the robot need only have passed well inside the disc.
        List<Vec2> centres = log.ofTask(task).entries().stream()
                .filter(entry -> entry.k() < recentFrom)
                .map(entry -> entry.base()
                        .turned(random.around(180))
                        .moved(random.between(0, radius - 1), 0)
                        .at())
                .map(at -> new Vec2(Math.round(2 * at.x()) / 2.0, Math.round(2 * at.y()) / 2.0))
                .distinct()
                .toList();
        return random.shuffled(centres).stream().limit(AREAS_TRIED).flatMap(centre -> {
            double edge = VisitComparison.EDGE;
            Optional<Integer> elsewhere =
                    latestBefore(task, earlier -> log.ofTask(earlier).nearestTo(centre) > radius + 2 * edge);
            return latestBefore(task, earlier -> log.ofTask(earlier).nearestTo(centre) <= radius - edge)
                    .flatMap(previous -> elsewhere.map(other -> new VisitedArea(centre, previous, other)))
                    .stream();
        });
    }

    private static Optional<Integer> latestBefore(int task, IntPredicate holds) {
        return IntStream.iterate(task - 1, earlier -> earlier >= 0, earlier -> earlier - 1)
                .filter(holds)
                .boxed()
                .findFirst();
    }

    private Optional<ComputedGold> gold(VisitedArea area, Query.Change change, AskingMoment moment) {
        ObservedFrames then = moment.framesOf(area.previous);
        ObservedFrames now = moment.soFar().thisTask();
        boolean isGone = change == Query.Change.GONE;
        VisitComparison visits =
                new VisitComparison(area.centre, radius, isGone ? then : now, isGone ? now : then, moment);
        PositionListGold listing = visits.listing();
        if (listing.items().isEmpty() && !moment.survivesThinning(emptyShare)) {
            return Optional.empty();
        }
        Stream<FrameViewpoint> evidence = listing.items().isEmpty()
                ? Stream.of(then, now).map(visit -> nearestTo(area.centre, visit))
                : listing.items().stream()
                        .flatMap(item -> Stream.of(
                                item.from(), visits.showingEmpty(item.thing()).orElseThrow()));
        return Optional.of(ComputedGold.of(
                PositionListGold.answer(listing.items().stream().map(PositionListGold::middle)),
                listing.grading(moment.tolerances()),
                evidence.sorted(Comparator.comparingInt(FrameViewpoint::k)).toList(),
                OptionalDouble.empty()));
    }

    private static FrameViewpoint nearestTo(Vec2 point, ObservedFrames visit) {
        return visit.frames().stream()
                .map(FrameObservation::from)
                .min(Comparator.comparingDouble(from -> from.floorPoint().distance(point)))
                .orElseThrow();
    }

    private QuestionWithGold question(
            Vec2 centre, Query.Change change, int task, QuestionSubject subject, ComputedGold gold) {
        String text = "Compare this task with " + QuestionPhrases.task(task) + ". Within "
                + QuestionPhrases.metres(radius) + " of the map point ("
                + QuestionPhrases.number(centre.x()) + ", " + QuestionPhrases.number(centre.y())
                + "), which loose things "
                + (change == Query.Change.GONE
                        ? "have gone from where they were then?"
                        : "have come to a spot that was empty then?")
                + " Only spots that you saw both times count, and no furniture or people." + QuestionPhrases.PLACES
                + " If that task did not take you into this area, say unknown.";
        Map<String, Object> slots = Map.of(
                "change", word(change), "centre", List.of(centre.x(), centre.y()), "radius_m", radius, "task", task);
        return new QuestionWithGold(text, slots, Optional.of(subject), gold);
    }

    private static String word(Query.Change change) {
        return change.name().toLowerCase(Locale.ROOT);
    }
}
