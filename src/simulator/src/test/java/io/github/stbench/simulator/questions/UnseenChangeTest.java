package io.github.stbench.simulator.questions;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.questions.asking.QuestionGenerator;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.places.downtown.DowntownGenerator;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.rendering.RenderedPicture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import io.github.stbench.simulator.robots.amr.AmrPlanner;
import io.github.stbench.simulator.robots.drone.DronePlanner;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import io.github.stbench.simulator.robots.vacuum.VacuumPlanner;
import io.github.stbench.simulator.suites.BuiltInQuestionSchedules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Films a real task twice, the second time with all that the camera never showed carried far away. */
class UnseenChangeTest {
    static Stream<Arguments> jobs() {
        return Stream.of(
                Arguments.of(new ApartmentGenerator(), VacuumPlanner.brief()),
                Arguments.of(new ApartmentGenerator(), HelperPlanner.brief()),
                Arguments.of(new WarehouseGenerator(), AmrPlanner.brief()),
                Arguments.of(new DowntownGenerator(), DronePlanner.brief()));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void changesNoGold(PlaceGenerator place, JobPlanner job) {
        SimulatedShift shift = IntStream.range(0, 9)
                .mapToObj(take -> SimulatedShift.plan(place, job, 1, SeededRandom.of("unseen", take)))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
        CompletedTask task = shift.tasks().get(0);
        QuestionSchedule schedule =
                BuiltInQuestionSchedules.of(job.robot().spec(), new QuestionSchedule.AskingPace(1, 1));
        ObservedFrames observed = film(task, shift.site(), schedule);
        Set<Integer> seen = observed.frames().stream()
                .flatMap(frame -> frame.sightings().stream())
                .map(sighting -> sighting.entity().id())
                .collect(toSet());
        CompletedTask altered = withEachPlacement(
                task,
                thing -> seen.contains(thing.entity().id())
                        ? thing
                        : thing.entity().at(UprightPose.of(9000, 9000, 0).atHeight(thing.bottom())));

        Map<String, String> before = golds(task, observed, place, schedule);
        Map<String, String> after = golds(altered, film(altered, shift.site(), schedule), place, schedule);

        assertThat(altered).isNotEqualTo(task);
        // What was never seen may rule a question out or let one in, so only those asked both times can be compared.
        before.keySet().retainAll(after.keySet());
        assertThat(before).hasSizeGreaterThan(4);
        assertThat(after).containsAllEntriesOf(before);
    }

    private static ObservedFrames film(CompletedTask task, GeneratedPlace site, QuestionSchedule schedule) {
        RobotWithCamera robot = schedule.tolerances().robot();
        Renderer renderer = new Renderer(site.lighting());
        return new ObservedFrames(IntStream.range(0, task.frames().size())
                .parallel()
                .mapToObj(k -> {
                    SimulatedFrame frame = task.frames().get(k);
                    RenderedPicture picture =
                            renderer.render(frame.scene(), robot.camera().view(frame));
                    return FrameObservation.of(
                            picture, FrameViewpoint.of(k, 0, frame, robot.camera()), robot, schedule.usesMap());
                })
                .toList());
    }

    private static Map<String, String> golds(
            CompletedTask task, ObservedFrames observed, PlaceGenerator place, QuestionSchedule schedule) {
        return QuestionGenerator.examine(schedule, place.lookAlikes(), "case", List.of(task.facts()), observed).stream()
                .collect(toMap(
                        asked -> asked.qid() + asked.question().text(),
                        asked -> asked.question().gold().answer() + " "
                                + asked.question().gold().grading()));
    }

    private static CompletedTask withEachPlacement(CompletedTask task, UnaryOperator<PosedThing> change) {
        List<SimulatedFrame> frames = task.frames().stream()
                .map(frame -> new SimulatedFrame(
                        frame.t(),
                        frame.base(),
                        frame.pitchDeg(),
                        frame.phase(),
                        frame.subgoal(),
                        frame.readings(),
                        new SceneSnapshot(
                                frame.scene().placements().stream().map(change).toList())))
                .toList();
        return new CompletedTask(task.kind(), task.params(), task.regions(), task.told(), frames, task.decisions());
    }
}
