package io.github.stbench.sample;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.sample.floor.FloorColourLearner;
import io.github.stbench.sample.people.PeopleMemory;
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
    }

    @Override
    public Answer answer(Question question) {
        return latest.flatMap(frame -> question.query().flatMap(query -> answer(query, frame)))
                .orElse(Answer.unknown());
    }

    private Optional<Answer> answer(Query query, Frame frame) {
        if (query instanceof Query.ClearPath path) {
            return floor().around(frame).freeRun(path).map(Answer::number);
        }
        if (query instanceof Query.OpenHeading) {
            return floor().around(frame).openHeading().map(Answer::heading);
        }
        if (query instanceof Query.EgoNow now) {
            return things.findInView(now.thing(), frame).map(found -> found.nearestPointFrom(frame.camera()));
        }
        if (query instanceof Query.EgoMem earlier) {
            return things.recall(earlier.thing(), frame).map(found -> found.nearestPointFrom(frame.camera()));
        }
        if (query instanceof Query.ObjectWhere where) {
            return things.recall(where.thing(), frame).map(found -> Answer.position(found.middle()));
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
        return Optional.empty();
    }

    private FloorColourLearner floor() {
        return requireNonNull(floor, "call start(robot) before the first frame");
    }
}
