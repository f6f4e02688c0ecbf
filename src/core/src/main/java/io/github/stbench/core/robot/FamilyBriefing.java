package io.github.stbench.core.robot;

import static io.github.stbench.AnswerType.HEADING;
import static io.github.stbench.AnswerType.HOURS;
import static io.github.stbench.AnswerType.NUMBER;
import static io.github.stbench.AnswerType.OFFSET;
import static io.github.stbench.AnswerType.POSITION;
import static io.github.stbench.AnswerType.POSITIONS;

import io.github.stbench.AnswerType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an agent is told in advance about one family of questions.
 *
 * @param during its subject in words, if it is asked during the job
 */
record FamilyBriefing(String family, List<AnswerType> answerTypes, Optional<String> during, boolean atEnd) {
    private static final String APPROACH = "how near something would get to the robot";

    /** In the order in which a brief names them. */
    private static final List<FamilyBriefing> KNOWN = List.of(
            during("ego_now", OFFSET, "where a thing in view is, measured from the camera"),
            during("ego_mem", OFFSET, "where a thing you saw earlier is, measured from the camera"),
            during("way_to", HEADING, "which way to start out for a thing you saw earlier"),
            during("clear_path", NUMBER, "what distance the robot could move"),
            during("open_heading", HEADING, "which direction has the most room"),
            during("closest_approach", NUMBER, APPROACH),
            during("approach_mem", NUMBER, APPROACH),
            during("tangle_ahead", POSITIONS, "what lies on the floor close to the robot"),
            during("object_was", POSITION, "where a thing was in an earlier task"),
            during("area_changes", POSITIONS, "what has gone from an area, or come to it, since an earlier visit"),
            during("look_first", POSITION, "where a thing usually is"),
            during("last_seen", HOURS, "how long ago you saw a thing"),
            atEnd("object_where", POSITION),
            atEnd("task_things", POSITIONS),
            atEnd("closest_person", NUMBER));

    static List<String> families() {
        return KNOWN.stream().map(FamilyBriefing::family).toList();
    }

    static Stream<FamilyBriefing> of(List<String> families) {
        return Stream.concat(
                KNOWN.stream().filter(known -> families.contains(known.family)),
                families.stream()
                        .filter(name -> KNOWN.stream().noneMatch(known -> known.family.equals(name)))
                        .map(FamilyBriefing::unlisted));
    }

    /** A dataset's own family is named as it is, and may want any answer at any time. */
    private static FamilyBriefing unlisted(String family) {
        return new FamilyBriefing(family, List.of(AnswerType.values()), Optional.of(family.replace('_', ' ')), true);
    }

    private static FamilyBriefing during(String family, AnswerType type, String words) {
        return new FamilyBriefing(family, List.of(type), Optional.of(words), false);
    }

    private static FamilyBriefing atEnd(String family, AnswerType type) {
        return new FamilyBriefing(family, List.of(type), Optional.empty(), true);
    }
}
