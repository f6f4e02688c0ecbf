package io.github.stbench.sample;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import java.util.Optional;

/**
 * Learns what floor looks like from where it has driven, maps that floor to tell how far it could go, and triangulates
 * vividly coloured things to tell where they are. To anything else, and whenever in doubt, it says unknown.
 */
public final class SampleAgent implements Agent {
    private final FloorMemory floor = new FloorMemory();
    private final ThingMemory things = new ThingMemory();
    private Optional<Robot.Body> groundBody = Optional.empty();
    private Optional<Frame> latest = Optional.empty();

    @Override
    public void start(Robot robot) {
        groundBody = robot.flies() ? Optional.empty() : Optional.of(robot.body());
    }

    @Override
    public void observe(Frame frame) {
        Thumbnail picture = new Thumbnail(frame.image(), frame.camera());
        groundBody.ifPresent(body -> floor.add(picture, frame.pose(), body));
        things.add(Blobs.in(picture));
        latest = Optional.of(frame);
    }

    @Override
    public Answer answer(Question question) {
        return latest.flatMap(frame -> question.query().flatMap(query -> answer(query, frame)))
                .orElse(Answer.unknown());
    }

    private Optional<Answer> answer(Query query, Frame frame) {
        if (query instanceof Query.ClearPath path) {
            return groundBody
                    .flatMap(body -> new Corridor(frame, body, path).freeRun(floor.mapAround(frame.pose())))
                    .map(Answer::number);
        }
        if (query instanceof Query.EgoNow now) {
            return things.findInLatestFrame(now.thing()).map(found -> found.nearestPointFrom(frame.camera()));
        }
        if (query instanceof Query.EgoMem earlier) {
            return things.find(earlier.thing()).map(found -> found.nearestPointFrom(frame.camera()));
        }
        if (query instanceof Query.ObjectWhere where) {
            return things.find(where.thing()).map(found -> Answer.position(found.middle()));
        }
        return Optional.empty();
    }
}
