package io.github.stbench.simulator.suites;

import static io.github.stbench.Query.Direction.AHEAD;
import static io.github.stbench.Query.Direction.BACK;
import static io.github.stbench.Query.Direction.LEFT;
import static io.github.stbench.Query.Direction.RIGHT;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.asking.QuestionSchedule.AskingPace;
import io.github.stbench.questions.asking.QuestionSchedule.Slot;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.family.AllowedThingPlacement;
import io.github.stbench.questions.family.AreaChangesFamily;
import io.github.stbench.questions.family.ClearFlightFamily;
import io.github.stbench.questions.family.ClosestPersonFamily;
import io.github.stbench.questions.family.FreeDistanceAheadFamily;
import io.github.stbench.questions.family.HoursSinceSeenFamily;
import io.github.stbench.questions.family.LookFirstFamily;
import io.github.stbench.questions.family.ObjectWasFamily;
import io.github.stbench.questions.family.ObjectWhereFamily;
import io.github.stbench.questions.family.OpenHeadingFamily;
import io.github.stbench.questions.family.PredictedPersonDistanceFamily;
import io.github.stbench.questions.family.RememberedPersonApproachFamily;
import io.github.stbench.questions.family.RememberedThingOffsetFamily;
import io.github.stbench.questions.family.TangleAheadFamily;
import io.github.stbench.questions.family.TaskThingsFamily;
import io.github.stbench.questions.family.TaskThingsQuestionScope;
import io.github.stbench.questions.family.VisibleThingOffsetFamily;
import io.github.stbench.questions.family.WayToFamily;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import io.github.stbench.simulator.robots.vacuum.VacuumPlanner;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * What each job is asked. A change here raises the version of each suite that it alters.
 *
 * <p>A variant that a shortcut answers is left out: the vacuum's right, where it keeps the wall; its
 * tangles in transit, where there are often none; any corridor while a robot docks or works at a station; and the tote
 * robot's corridors, which mostly reach the cap. The shares of empty lists and of "nobody" are set so that those stay
 * under a third of their family.
 */
public final class BuiltInQuestionSchedules {
    private static final Map<String, BiFunction<RobotTolerances, AskingPace, QuestionSchedule>> BY_JOB = Map.of(
            BuiltInRobots.VACUUM.job().id(), BuiltInQuestionSchedules::vacuum,
            BuiltInRobots.HELPER.job().id(), BuiltInQuestionSchedules::helper,
            BuiltInRobots.AMR.job().id(), BuiltInQuestionSchedules::amr,
            BuiltInRobots.DRONE.job().id(), BuiltInQuestionSchedules::drone);

    private BuiltInQuestionSchedules() {}

    /**
     * That of the robot's job, held to the robot's own body and margins.
     *
     * @throws BadInputException if the job is not one that the simulator has
     */
    public static QuestionSchedule of(RobotSpec robot, AskingPace pace) {
        QuestionSchedule usual = OptionValueParser.pick(
                        "simulated job", robot.job().id(), BY_JOB.entrySet(), Map.Entry::getKey)
                .getValue()
                .apply(new RobotTolerances(RobotWithCamera.of(robot)), pace);
        List<Slot> history = history(robot).stream()
                .filter(family -> robot.job().asksAnyOf(family.name()))
                .map(family -> Slot.of(family, 60))
                .toList();
        // These have the fewest things to choose from, so they choose first.
        return new QuestionSchedule(
                usual.tolerances(),
                pace,
                Stream.concat(history.stream(), usual.slots().stream()).toList(),
                usual.endFamilies(),
                usual.reviews());
    }

    /** The robot with a job that is also asked what only days of change allow. */
    static RobotSpec askedAboutHistory(RobotSpec robot) {
        return robot.withJob(robot.job()
                .alsoAsking(history(robot).stream().map(QuestionFamily::name).toList()));
    }

    private static List<QuestionFamily> history(RobotSpec robot) {
        boolean inWarehouse = robot.job().id().equals(BuiltInRobots.AMR.job().id());
        AllowedThingPlacement height = inWarehouse ? AllowedThingPlacement.ON_THE_FLOOR : AllowedThingPlacement.ANY;
        return List.of(
                new LookFirstFamily(height),
                new ObjectWasFamily(height),
                new HoursSinceSeenFamily(),
                new AreaChangesFamily(inWarehouse ? 3 : 2.5, 0.03));
    }

    private static QuestionSchedule vacuum(RobotTolerances tolerances, AskingPace pace) {
        Set<String> cleaning = Set.of(VacuumPlanner.CLEANING);
        return new QuestionSchedule(
                tolerances,
                pace,
                List.of(
                        Slot.of(new FreeDistanceAheadFamily(List.of(AHEAD, BACK, LEFT), cleaning, 3, 1), 40),
                        Slot.of(new TangleAheadFamily(cleaning, 0.12), 30),
                        Slot.of(new RememberedThingOffsetFamily(AllowedThingPlacement.ON_THE_FLOOR), 25)
                                .or(new OpenHeadingFamily(cleaning, 3), 15)),
                List.of(new ObjectWhereFamily(AllowedThingPlacement.ON_THE_FLOOR)),
                List.of(new TaskThingsFamily(TaskThingsQuestionScope.ofCleaning(VacuumPlanner.CLEANING), 0.3)));
    }

    private static QuestionSchedule helper(RobotTolerances tolerances, AskingPace pace) {
        Set<String> driving = Set.of(HelperPlanner.NAVIGATING, HelperPlanner.CARRYING);
        return new QuestionSchedule(
                tolerances,
                pace,
                List.of(
                        Slot.of(new PredictedPersonDistanceFamily(0.02, 0.35), 100),
                        Slot.of(new FreeDistanceAheadFamily(List.of(AHEAD, BACK, LEFT, RIGHT), driving, 5, 0.35), 55)
                                .or(new OpenHeadingFamily(driving, 5), 25),
                        Slot.of(new WayToFamily(driving), 100),
                        Slot.of(new RememberedThingOffsetFamily(AllowedThingPlacement.ANY), 15)
                                .or(new VisibleThingOffsetFamily(AllowedThingPlacement.ANY), 25),
                        Slot.of(new RememberedPersonApproachFamily(), 60)),
                List.of(new ObjectWhereFamily(AllowedThingPlacement.ANY)),
                List.of(new TaskThingsFamily(TaskThingsQuestionScope.ofErrand(HelperPlanner.PLACING), 0.2)));
    }

    private static QuestionSchedule amr(RobotTolerances tolerances, AskingPace pace) {
        return new QuestionSchedule(
                tolerances,
                pace,
                List.of(
                        Slot.of(new PredictedPersonDistanceFamily(0.008, 0.4), 100),
                        Slot.of(new RememberedThingOffsetFamily(AllowedThingPlacement.ON_THE_FLOOR), 15)
                                .or(new VisibleThingOffsetFamily(AllowedThingPlacement.ON_THE_FLOOR), 20),
                        Slot.of(new RememberedPersonApproachFamily(), 100)),
                List.of(),
                List.of(new TaskThingsFamily(TaskThingsQuestionScope.ofRound(), 0.4), new ClosestPersonFamily()));
    }

    private static QuestionSchedule drone(RobotTolerances tolerances, AskingPace pace) {
        return new QuestionSchedule(
                tolerances,
                pace,
                List.of(
                        Slot.of(new ClearFlightFamily(0.75), 60),
                        Slot.of(new RememberedThingOffsetFamily(AllowedThingPlacement.ANY), 30)),
                List.of(),
                List.of());
    }
}
