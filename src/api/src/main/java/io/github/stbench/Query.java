package io.github.stbench;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a question asks, one record for each family of questions.
 *
 * <pre>{@code
 * Query query = question.query().orElse(null);
 * if (query instanceof Query.ClearPath path) {
 *     return Answer.number(map.freeRun(pose, path.direction().degLeft()));
 * }
 * return Answer.unknown();
 * }</pre>
 *
 * <p>Every right answer rests on what the camera has shown, never on what lies unseen. The interface is not sealed,
 * because new families may come: answer {@link Answer#unknown()} to those you do not know.
 */
public interface Query {

    /** Reads a question of the generated or the official dataset; empty if the wording is not one we know. */
    static Optional<Query> parse(String text, AnswerType answerType) {
        return new QueryParser(text).parse(answerType);
    }

    /** Which way a robot would move. It turns in place to go left or right, and reverses to go back. */
    enum Direction {
        /** Along the heading. */
        AHEAD(0),
        /** After a quarter turn to the left. */
        LEFT(90),
        /** In reverse, without turning. */
        BACK(180),
        /** After a quarter turn to the right. */
        RIGHT(-90);

        private final int degLeft;

        Direction(int degLeft) {
            this.degLeft = degLeft;
        }

        /** The line of travel, in degrees left of the robot's heading. */
        public double degLeft() {
            return degLeft;
        }
    }

    /**
     * {@code clear_path}: how far could the body travel before it touches anything? A number, counted from the leading
     * edge; unknown if that way has not been seen.
     *
     * @param cap the answer when the way is clear at least this far; empty for a drone
     */
    record ClearPath(Direction direction, OptionalDouble cap) implements Query {}

    /** {@code open_heading}: which turn leaves the longest straight run over floor seen to be free? A heading. */
    record OpenHeading() implements Query {}

    /** {@code way_to}: which turn starts the shortest seen route to a thing? A heading; unknown if it was never seen. */
    record WayTo(Thing thing) implements Query {}

    /** {@code ego_now}: where is the nearest point of a thing in the latest frame? An offset. */
    record EgoNow(Thing thing) implements Query {}

    /** {@code ego_mem}: where, from here, is the nearest point of a thing seen earlier? An offset; unknown if it never was. */
    record EgoMem(Thing thing) implements Query {}

    /** {@code object_where}: where was the middle of a thing when last seen? A position; unknown if it never was. */
    record ObjectWhere(Thing thing) implements Query {}

    /** {@code closest_approach}: how near would a person in view come in the next 5 s? A number, 10 for nobody. */
    record ClosestApproach() implements Query {}

    /** {@code approach_mem}: how near would the robot come, in the next 5 s, to the person it saw last? A number. */
    record ApproachMem() implements Query {}

    /**
     * {@code closest_person}: how near did any person come during a task? A number, 10 for nobody.
     *
     * @param task the {@linkplain Task#index() index} of the task
     */
    record ClosestPerson(int task) implements Query {}

    /** {@code tangle_ahead}: where are the cords and cloths on the floor within 1 m, ahead or beside? Positions. */
    record TangleAhead() implements Query {}

    /**
     * {@code task_things}: where were the loose things near the robot's work during a task? Positions.
     *
     * @param task the {@linkplain Task#index() index} of the task
     */
    record TaskThings(int task) implements Query {}

    /**
     * {@code object_was}: where was the middle of a thing when last seen in an earlier task? A position; unknown if that task did not show it.
     *
     * @param task the {@linkplain Task#index() index} of the task
     */
    record ObjectWas(Thing thing, int task) implements Query {}

    /** {@code look_first}: at which spot has a thing been seen in the most tasks? A position; unknown if it was never seen. */
    record LookFirst(Thing thing) implements Query {}

    /** {@code last_seen}: how long ago was a thing last seen? Hours; unknown if it never was. */
    record LastSeen(Thing thing) implements Query {}

    /** What has happened at a spot between two visits. */
    enum Change {
        /** A thing was there, and is no longer. */
        GONE,
        /** A thing is there that was not. */
        COME
    }

    /**
     * {@code area_changes}: where, in a disc on the map, have things gone or come since an earlier task? Positions; unknown if the robot was not in the disc in that task.
     *
     * @param task the {@linkplain Task#index() index} of the earlier task
     */
    record AreaChanges(Change change, Point centre, double radius, int task) implements Query {}
}
