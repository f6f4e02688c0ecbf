package io.github.stbench.simulator.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.simulator.geometry.Decimals;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.question.Family;
import io.github.stbench.simulator.question.Gold;
import io.github.stbench.simulator.question.Grading;
import io.github.stbench.simulator.question.Moment;
import io.github.stbench.simulator.question.Question;
import io.github.stbench.simulator.sight.Footage;
import io.github.stbench.simulator.sight.Sighting;
import io.github.stbench.simulator.world.Description;
import io.github.stbench.simulator.world.Entity;
import io.github.stbench.simulator.world.Kind;
import io.github.stbench.simulator.world.Role;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** After the job: where on the map was a tracked thing, in the rooms the robot worked in, last seen? */
public final class ObjectWhere implements Family {
    private static final String WORDING =
            "Where did you last see the %s? Give the map x and y of its middle, in metres. If you have not seen one, say unknown.";

    /** The thing must be in none of the case's last so many frames. */
    private static final int END_WINDOW = 8;

    /** A later glimpse this far off would leave it unclear which place is meant. */
    private static final double MOVED = 0.15;

    /** The middle of a thing is uncertain by as much as its half-length exceeds this. */
    private static final double COMPACT = 0.25;

    @Override
    public String name() {
        return "object_where";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITION;
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        Footage seen = moment.soFar();
        Footage end = seen.last(END_WINDOW);
        List<Description> names = moment.world().stream().map(Description::of).toList();
        Optional<Question> answerable = new Naming(moment)
                .nameableIn(seen)
                .filter(thing -> isTracked(thing.kind())
                        && !end.shows(thing)
                        && Collections.frequency(names, Description.of(thing)) == 1)
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(last -> isWhereTheWorkLay(last, moment) && hasOnePlace(last, moment))
                .findFirst()
                .map(last -> Subject.of(last.entity()).question(WORDING, gold(last, moment)));
        return UnknownSlice.mix(
                moment,
                answerable,
                ObjectWhere::isTracked,
                WORDING,
                Grading.position(UnknownSlice.PLACEHOLDER_RESOLUTION, moment.standards()));
    }

    private static boolean isTracked(Kind kind) {
        return kind.role() == Role.TRACKED;
    }

    private static boolean isWhereTheWorkLay(Sighting last, Moment moment) {
        return moment.tasks().stream()
                .flatMap(task -> task.regions().stream())
                .anyMatch(region -> region.area().contains(last.thing().middle()));
    }

    private static boolean hasOnePlace(Sighting last, Moment moment) {
        double elsewhere = moment.standards().refindRadius() + widening(last.entity());
        return moment.soFar().strayedSince(last) < MOVED
                && moment.soFar().recognitions(last.entity()).stream()
                        .allMatch(earlier ->
                                earlier.thing().middle().distance(last.thing().middle()) < elsewhere);
    }

    private static Gold gold(Sighting last, Moment moment) {
        Vec2 middle = last.thing().middle();
        boolean topNeverSeen = moment.soFar().recognitions(last.entity()).stream()
                .allMatch(sighting ->
                        sighting.thing().top() > sighting.from().camera().z());
        double resolution = Math.max(last.pixelError(middle), topNeverSeen ? widening(last.entity()) : 0);
        return Gold.seen(
                Answer.position(Decimals.round(middle.x(), 4), Decimals.round(middle.y(), 4)),
                Grading.position(resolution, moment.standards()),
                List.of(last),
                middle.distance(last.from().foot()));
    }

    private static double widening(Entity thing) {
        return Math.max(0, thing.size().longerSide() / 2 - COMPACT);
    }
}
