package io.github.stbench.simulator.validity;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.Answer;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.simulator.validity.ShortcutLearner.Cue;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The features that each learning shortcut may use. */
final class ShortcutCues {
    static final Cue NOTHING = item -> "";

    private static final Cue DIRECTION = slot("direction");
    private static final Cue KIND = slot("kind");
    private static final Cue PHASE = item -> item.log().now().phase();
    private static final Cue POSE = pose(0.5);

    static final List<Cue> BLIND = List.of(
            item -> item.slots().json(), all(DIRECTION, KIND, slot("attributes")), all(DIRECTION, KIND), NOTHING);

    static final List<Cue> LAYOUT_POSES =
            List.of(all(DIRECTION, POSE), all(DIRECTION, pose(1)), all(DIRECTION, pose(3)));

    /** Each is tried alone. */
    static final List<Cue> FORM = List.of(
            item -> item.row().text().length() / 12,
            item -> (item.log().ofTask(item.log().now().task()).entries().size() - 1) / 8,
            item -> 5 * item.row().step() / item.caseSteps(),
            PHASE,
            DIRECTION,
            KIND,
            slot("attributes"),
            slot("task"));

    /** Each is tried alone. */
    static final List<Cue> QUESTIONNAIRE = List.of(
            item -> item.companions().size(),
            item -> item.companions().stream()
                    .map(QuestionUnderCheck.Companion::family)
                    .collect(toSet()),
            item -> item.companions().stream()
                    .anyMatch(other -> other.slots().kind().equals(item.slots().kind())),
            item -> item.companions().stream()
                    .anyMatch(
                            other -> other.slots().colour().equals(item.slots().colour())));

    private ShortcutCues() {}

    static List<Cue> pathLog(QuestionUnderCheck example) {
        if (example.row().when() == QuestionTiming.END) {
            Cue work = item -> item.slots().json().has("task")
                    ? item.assignments().get(item.slots().task())
                    : Set.copyOf(item.assignments());
            return List.of(all(KIND, work), work, KIND, NOTHING);
        }
        Cue subgoal = item -> item.log().now().subgoal();
        Cue moving = item -> item.log().now().velocity().length() > 0;
        List<Cue> anywhere = List.of(all(DIRECTION, PHASE, subgoal, moving), all(DIRECTION, PHASE, moving), NOTHING);
        return withPose(example, all(DIRECTION, PHASE, subgoal), anywhere);
    }

    static List<Cue> prior(QuestionUnderCheck example, Function<QuestionUnderCheck, Answer> currentView) {
        Cue view = item -> coarsened(currentView.apply(item));
        return withPose(example, all(PHASE, view), List.of(all(PHASE, view), view));
    }

    /** For walls and furniture, the pose is left to the shortcut that memorises places. */
    private static List<Cue> withPose(QuestionUnderCheck example, Cue finest, List<Cue> coarser) {
        return example.isAboutStructure()
                ? coarser
                : Stream.concat(Stream.of(all(finest, POSE)), coarser.stream()).toList();
    }

    private static Object coarsened(Answer answer) {
        if (answer instanceof Answer.Positions list) {
            return list.places().size();
        }
        double side = answer instanceof Answer.Heading ? 45 : 0.5;
        return LearnerAnswerCandidates.coordinates(answer)
                .map(point -> GridCell.at(point, side))
                .toList();
    }

    private static Cue pose(double side) {
        return item -> {
            UprightPose base = item.log().now().base();
            return List.of(GridCell.at(base.at(), side), Math.floorMod(Math.round(base.yawDeg() / 45), 8));
        };
    }

    private static Cue slot(String name) {
        return item -> item.slots().json().path(name).toString();
    }

    private static Cue all(Cue... cues) {
        return item -> Arrays.stream(cues).map(cue -> cue.of(item)).toList();
    }
}
