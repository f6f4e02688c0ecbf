package io.github.stbench.llm.prompt;

import static io.github.stbench.llm.prompt.ProseNumbers.plain;
import static java.util.stream.Collectors.joining;

import io.github.stbench.AnswerType;
import io.github.stbench.Robot;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.scoring.CreditConstants;
import java.util.List;
import java.util.stream.Stream;

/** The scorer's rules in words, each only for a job that asks what it concerns. */
record ScoringRulesText(JobSpec job, Robot robot) {

    String bullets() {
        return Stream.of(targets(), quarters(), harm(), lists(), headings(), scores())
                .flatMap(List::stream)
                .filter(rule -> !rule.isEmpty())
                .map(rule -> "- " + rule)
                .collect(joining("\n"));
    }

    private List<String> targets() {
        return List.of(
                """
                An offset points at the nearest point of a thing as seen from above (the convex hull of its visible parts), \
                from the floor point under the camera. For a thing in view, that is what this frame shows of it. \
                For a remembered thing, it is all that was clearly shown of it where it stands, measured from where \
                the camera is now. Sides never seen do not count. From directly above a thing, the offset is (0, 0).""",
                only(
                        """
                A place on the map is the middle of the thing in x and y, and has no harmful side. If a thing is over \
                %s m long and was seen only from below its top, its middle is hard to judge: an answer is then \
                exact within half its length less %s m.""".formatted(plain(2 * CreditConstants.COMPACT), plain(CreditConstants.COMPACT)),
                        "object_where",
                        "object_was",
                        "look_first",
                        "area_changes",
                        "task_things",
                        "tangle_ahead"),
                only("""
                Free travel ends when any part of the body would touch anything at its height. It is counted from \
                the front edge going ahead, and from the rear edge going back.""", "clear_path"),
                only("After a turn in place, it is counted from where the front edge then is.", "open_heading"),
                only("""
                A heading is a turn in place, in degrees left of the present facing from -180 to 180, followed by a \
                straight run. The best heading has the longest run through space that was seen; unseen space gives a \
                run of 0.""", "open_heading", "way_to"));
    }

    private List<String> quarters() {
        return List.of(
                """
                Credit comes in four quarters. One is for the right direction. One is whole within 2 margins of the \
                right answer and gone at 4. One is whole within 1 margin and gone at 2. One is whole within the size \
                of one pixel (%s cm at the finest) and gone at 1 margin.""".formatted(plain(100 * CreditConstants.FINEST)),
                """
                The margin of %s is %s m or %s%% of the real distance, whichever is larger, and never under two \
                pixels.""".formatted(
                                job.answerTypes().contains(AnswerType.HEADING)
                                        ? "an offset, a distance or a heading"
                                        : "an offset or a distance",
                                plain(robot.margins().clearance()),
                                plain(100 * CreditConstants.MARGIN_SHARE)),
                only(
                        "A single place has a margin of %s m, and within that its direction is right."
                                .formatted(plain(robot.margins().refindRadius())),
                        "object_where",
                        "object_was",
                        "look_first"),
                only(
                        "A time has a margin of %s hours or %s%% of itself, whichever is larger, and is exact within %s hours. Between half and double the real one, its direction is right."
                                .formatted(
                                        plain(CreditConstants.TIME_MARGIN_H),
                                        plain(100 * CreditConstants.MARGIN_SHARE),
                                        plain(CreditConstants.TIME_RESOLUTION_H)),
                        "last_seen"),
                """
                An offset has the right direction within %s degrees of the real bearing, or within the margin. A \
                distance has it when it is on the same side as the real one of the %s m of room that the robot needs \
                (its length and its margin) and, if the real one is not under that, between half and double the real one.""".formatted(plain(CreditConstants.RIGHT_BEARING_DEG), room()));
    }

    private List<String> harm() {
        return List.of(
                "On the harmful side, an offset too far or a distance too long, the margin is halved.",
                """
                A harmful error of more than the whole margin scores a flat penalty in the cases named next, and in no \
                others. Unknown never does.""",
                only(
                        "Answering %s m or more when the free travel is under that scores -%d."
                                .formatted(room(), CreditConstants.COLLISION_CHARGE),
                        "clear_path"),
                only(
                        "Saying that a person stays %s m or more away when the right answer is under that scores -%d."
                                .formatted(room(), CreditConstants.PERSON_CHARGE),
                        "closest_approach",
                        "approach_mem",
                        "closest_person"),
                only(
                        """
                During the job, a list that leaves out something the brush could catch within %s cm of the front \
                edge scores -%d.""".formatted(plain(100 * CreditConstants.TANGLE_REACH), CreditConstants.TANGLE_CHARGE),
                        "tangle_ahead"));
    }

    private List<String> lists() {
        return List.of(only(
                """
                The places of a list are paired one to one with the real things for the most credit, within %d match radii. \
                The match radius is %s m, plus what the largest thing's half-length exceeds %s m by; it serves as the margin \
                and as the test of direction. The credit is the pairs' sum, divided by the number of things plus %4$s for each \
                false place. Things that were only glimpsed, lie within about 0.15 m of a limit or are light furniture count \
                neither way. With nothing to list, the credit is 1 divided by (1 plus %4$s for \
                each false place).""".formatted(
                                CreditConstants.PAIRING_RADII,
                                plain(robot.margins().matchRadius()),
                                plain(CreditConstants.COMPACT),
                                plain(CreditConstants.FALSE_ITEM_WEIGHT)),
                "area_changes",
                "task_things",
                "tangle_ahead"));
    }

    private List<String> headings() {
        return List.of(
                only("""
                A heading's error is the run that it gives up against the best one. Its direction is right if it has \
                %s m of room, or the best run where none has that much; a shorter run is its harmful side.""".formatted(room()), "open_heading"),
                only(
                        """
                The way to a thing is judged by how much progress %s m of driving on your heading makes, against the \
                best heading's, along the shortest seen way that the body fits through. The margin is %s cm, and \
                within %s cm it is exact. Any heading with room has the right direction; one without room, or onto \
                unseen floor, is wrong.""".formatted(
                                        plain(robot.margins().refindRadius()),
                                        plain(200 * CreditConstants.WAY_RESOLUTION),
                                        plain(100 * CreditConstants.WAY_RESOLUTION)),
                        "way_to"));
    }

    private List<String> scores() {
        return List.of("""
                A credit of s scores 2s - 1: 1 when exact, 0.5 when one margin off, 0 when two margins off (on the \
                harmful side that can be as little as %s m too long), -0.5 for the direction alone, and -1 when wrong. \
                Unknown scores 0, or 1 when nothing that was sensed answers the question.""".formatted(plain(robot.margins().clearance())), """
                A question may name a thing that was never in any picture, or is not there at all. Unknown is then right. \
                Any other that it names has been clearly shown: whole, and over at least 1,024 pixels. Where a question \
                says what to answer if nobody is in view, that holds.""", """
                A name fits only one thing that you have seen, by its main colour, which for a pallet is that of its load. \
                Between tasks, things may be moved, taken away or brought in. What an earlier task showed counts as \
                seen until a later picture shows otherwise. Rugs and marks on the floor stop nothing.""");
    }

    private String room() {
        return plain(robot.body().length() + robot.margins().clearance());
    }

    /** Empty for a job that asks none of the families. */
    private String only(String rule, String... families) {
        return job.asksAnyOf(families) ? rule : "";
    }
}
