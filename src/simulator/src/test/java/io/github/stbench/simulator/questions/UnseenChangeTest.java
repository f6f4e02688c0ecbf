package io.github.stbench.simulator.questions;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.questions.asking.Examiner;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.apartment.Apartment;
import io.github.stbench.simulator.places.downtown.Downtown;
import io.github.stbench.simulator.places.warehouse.Warehouse;
import io.github.stbench.simulator.rendering.Picture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import io.github.stbench.simulator.robots.Task;
import io.github.stbench.simulator.robots.amr.AmrJob;
import io.github.stbench.simulator.robots.drone.DroneJob;
import io.github.stbench.simulator.robots.helper.HelperJob;
import io.github.stbench.simulator.robots.vacuum.VacuumJob;
import io.github.stbench.simulator.suites.Curriculum;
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
                Arguments.of(new Apartment(), VacuumJob.brief()),
                Arguments.of(new Apartment(), HelperJob.brief()),
                Arguments.of(new Warehouse(), AmrJob.brief()),
                Arguments.of(new Downtown(), DroneJob.brief()));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void changesNoGold(Place place, Job job) {
        Shift shift = IntStream.range(0, 9)
                .mapToObj(take -> Shift.plan(place, job, 1, Dice.of("unseen", take)))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
        Task task = shift.tasks().get(0);
        Syllabus syllabus = Curriculum.of(job.robot().spec(), new Syllabus.Pace(2, 1));
        Footage footage = film(task, shift.site(), syllabus);
        Set<Integer> seen = footage.frames().stream()
                .flatMap(frame -> frame.sightings().stream())
                .map(sighting -> sighting.entity().id())
                .collect(toSet());
        Task altered = withEachPlacement(
                task,
                thing -> seen.contains(thing.entity().id())
                        ? thing
                        : thing.entity().at(Pose.of(9000, 9000, 0).atHeight(thing.bottom())));

        Map<String, String> before = golds(task, footage, place, syllabus);
        Map<String, String> after = golds(altered, film(altered, shift.site(), syllabus), place, syllabus);

        assertThat(altered).isNotEqualTo(task);
        // What was never seen may rule a question out or let one in, so only those asked both times can be compared.
        before.keySet().retainAll(after.keySet());
        assertThat(before).hasSizeGreaterThan(4);
        assertThat(after).containsAllEntriesOf(before);
    }

    private static Footage film(Task task, Site site, Syllabus syllabus) {
        Robot robot = syllabus.standards().robot();
        Renderer renderer = new Renderer(site.lighting());
        return new Footage(IntStream.range(0, task.frames().size())
                .parallel()
                .mapToObj(k -> {
                    Keyframe frame = task.frames().get(k);
                    Picture picture =
                            renderer.render(frame.scene(), robot.camera().view(frame));
                    return Observation.of(
                            picture, Viewpoint.of(k, 0, frame, robot.camera()), robot, syllabus.usesMap());
                })
                .toList());
    }

    private static Map<String, String> golds(Task task, Footage footage, Place place, Syllabus syllabus) {
        return Examiner.examine(syllabus, place.lookAlikes(), "case", List.of(task.facts()), footage).stream()
                .collect(toMap(
                        asked -> asked.qid() + asked.question().text(),
                        asked -> asked.question().gold().answer() + " "
                                + asked.question().gold().grading()));
    }

    private static Task withEachPlacement(Task task, UnaryOperator<Placement> change) {
        List<Keyframe> frames = task.frames().stream()
                .map(frame -> new Keyframe(
                        frame.t(),
                        frame.base(),
                        frame.pitchDeg(),
                        frame.phase(),
                        frame.subgoal(),
                        frame.readings(),
                        new Scene(
                                frame.scene().placements().stream().map(change).toList())))
                .toList();
        return new Task(task.kind(), task.params(), task.regions(), task.told(), frames, task.decisions());
    }
}
