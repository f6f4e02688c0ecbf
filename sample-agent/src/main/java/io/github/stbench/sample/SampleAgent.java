package io.github.stbench.sample;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Drawing;
import io.github.stbench.Frame;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.Thing;
import io.github.stbench.sample.floor.FloorColourLearner;
import io.github.stbench.sample.floor.LocalMap;
import io.github.stbench.sample.people.PeopleMemory;
import io.github.stbench.sample.things.Recollection;
import io.github.stbench.sample.things.ThingMemory;
import io.github.stbench.sample.vision.Blob;
import io.github.stbench.sample.vision.BlobFinder;
import io.github.stbench.sample.vision.Thumbnail;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps three memories, of the floor, of things and of people, and hands each question to the one that can answer it.
 * To any other question, and whenever in doubt, it says unknown.
 */
public final class SampleAgent implements Agent {
    private final ThingMemory things = new ThingMemory(rgb -> floor().isFloor(rgb));
    private final PeopleMemory people = new PeopleMemory();
    private @Nullable FloorColourLearner floor;
    private Optional<Frame> latest = Optional.empty();

    /** That of the latest frame, once a question has needed it. */
    private Optional<LocalMap> map = Optional.empty();

    @Override
    public void start(Robot robot) {
        floor = new FloorColourLearner(robot);
    }

    @Override
    public void observe(Frame frame) {
        Thumbnail picture = new Thumbnail(frame);
        List<Blob> blobs = BlobFinder.in(picture);
        floor().add(picture, frame);
        things.add(blobs, frame);
        people.add(blobs, picture, frame);
        latest = Optional.of(frame);
        map = Optional.empty();
    }

    @Override
    public Answer answer(Question question) {
        return latest.flatMap(frame -> question.query().flatMap(query -> answer(query, frame)))
                .orElse(Answer.unknown());
    }

    @Override
    public void draw(Question question, Drawing drawing) {
        Query query = question.query().orElse(null);
        if (query instanceof Query.ClearPath || query instanceof Query.OpenHeading) {
            map.ifPresent(built -> built.draw(drawing));
        }
        latest.ifPresent(frame -> thingOf(query).ifPresent(thing -> things.draw(thing, frame, drawing)));
    }

    private static Optional<Thing> thingOf(@Nullable Query query) {
        if (query instanceof Query.EgoNow now) {
            return Optional.of(now.thing());
        }
        if (query instanceof Query.EgoMem earlier) {
            return Optional.of(earlier.thing());
        }
        return query instanceof Query.ObjectWhere where ? Optional.of(where.thing()) : Optional.empty();
    }

    private LocalMap map(Frame frame) {
        if (map.isEmpty()) {
            map = Optional.of(floor().around(frame));
        }
        return map.orElseThrow();
    }

    private Optional<Answer> answer(Query query, Frame frame) {
        if (query instanceof Query.ClearPath path) {
            return map(frame).freeRun(path).map(Answer::number);
        }
        if (query instanceof Query.OpenHeading) {
            return map(frame).openHeading().map(Answer::heading);
        }
        if (query instanceof Query.ClosestApproach) {
            return people.approachOfPersonInView(frame).map(Answer::number);
        }
        if (query instanceof Query.ApproachMem) {
            return people.approachOfPersonLastSeen(frame).map(Answer::number);
        }
        if (query instanceof Query.ClosestPerson closest) {
            return people.closestDuring(closest.task()).map(Answer::number);
        }
        return aboutAThing(query, frame);
    }

    private Optional<Answer> aboutAThing(Query query, Frame frame) {
        if (query instanceof Query.EgoNow now) {
            return things.findInView(now.thing(), frame).map(seen -> seen.nearestPointFrom(frame.camera()));
        }
        if (query instanceof Query.EgoMem earlier) {
            return things.latest(earlier.thing()).map(seen -> seen.nearestPointFrom(frame.camera()));
        }
        if (query instanceof Query.ObjectWhere where) {
            return things.latest(where.thing()).map(Recollection::position);
        }
        if (query instanceof Query.ObjectWas was) {
            return things.during(was.task(), was.thing()).map(Recollection::position);
        }
        if (query instanceof Query.LookFirst first) {
            return things.usual(first.thing()).map(Recollection::position);
        }
        if (query instanceof Query.LastSeen last) {
            return things.latest(last.thing()).map(seen -> seen.ageAt(frame.clock()));
        }
        return Optional.empty();
    }

    private FloorColourLearner floor() {
        return requireNonNull(floor, "call start(robot) before the first frame");
    }
}
