package io.github.stbench.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.Vector3;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Logbook;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.rendering.Picture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Modeller;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.helper.HelperJob;
import io.github.stbench.simulator.suites.Curriculum;
import io.github.stbench.simulator.suites.Standard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A bare floor on which a test puts plain boxes and takes frames a second apart, with the helper's camera unless told otherwise. */
public final class Stage {
    public static final Robot HELPER = new HelperJob().robot();
    public static final Standards STANDARDS = new Standards(HELPER);
    public static final Kind BOX = Kind.of("box", Role.TRACKED, 0.3, 0.4, 0.3, Modeller::box, Colour.RED, Colour.BLUE);
    public static final Kind BAG = Kind.of("bag", Role.TRACKED, 0.3, 0.4, 0.3, Modeller::box, Colour.RED);
    public static final Kind BIN = Kind.of("pedal_bin", Role.CLUTTER, 0.3, 0.3, 0.4, Modeller::box, Colour.GREY);

    public static final Kind CORD =
            Kind.of("extension_cord", Role.CLUTTER, 0.1, 0.3, 0.06, Modeller::box, Colour.WHITE);
    public static final Kind PERSON = Kind.of("person", Role.PERSON, 0.4, 0.4, 1.7, Modeller::box);

    private static final Kind SLAB = Kind.of("slab", Role.STRUCTURE, 1, 1, 1, Modeller::box);
    private static final Rect ROOM = Rect.spanning(-6, -6, 6, 6);

    private final Standards standards;
    private final Robot robot;
    private final Inventory inventory = new Inventory();
    private final Renderer renderer =
            new Renderer(new Lighting(new Vector3(-0.6, 0, 0.8), List.of(new Vector3(1, 0, 2)), Material.WHITE));
    private final List<Observation> frames = new ArrayList<>();
    private final List<Entity> told = new ArrayList<>();
    private Scene scene = new Scene(List.of());
    private String phase = HelperJob.NAVIGATING;
    private int task;
    private int draws = 40;

    public Stage() {
        this("helper");
    }

    /** A drone looks down at 45 degrees from 15 m up. */
    public Stage(String robotId) {
        standards = Curriculum.of(BuiltInRobots.withId(robotId).orElseThrow(), Standard.PACE)
                .standards();
        robot = standards.robot();
        slab(-80, 80, -80, 80, -0.05, 0);
    }

    /** A wall, a beam or the like between the given coordinates. */
    public Entity slab(double x0, double x1, double y0, double y1, double z0, double z1) {
        Entity slab = inventory.piece(SLAB, new Size(x1 - x0, y1 - y0, z1 - z0), Material.STEEL);
        scene = scene.with(slab.at(Rect.spanning(x0, y0, x1, y1).centre().atHeight(z0)));
        return slab;
    }

    public Entity put(Kind kind, Colour colour, double x, double y) {
        return put(kind, colour, Material.paint(colour), x, y);
    }

    public Entity put(Kind kind, Colour label, Material paint, double x, double y) {
        return move(new Entity(inventory.piece(kind, paint).id(), kind, kind.size(), paint, Optional.of(label)), x, y);
    }

    public Entity move(Entity thing, double x, double y) {
        scene = scene.with(thing.at(Pose.of(x, y, 0)));
        return thing;
    }

    public void lift(Entity thing, double z) {
        Placement place = scene.placements().stream()
                .filter(each -> each.entity().equals(thing))
                .findFirst()
                .orElseThrow();
        scene = scene.with(thing.at(place.pose().atHeight(z)));
    }

    public void tell(Entity thing) {
        told.add(thing);
    }

    public void begin(String newPhase) {
        phase = newPhase;
    }

    public void nextTask() {
        task++;
    }

    /** For a family that is slow to ask. */
    public Stage drawingOnly(int times) {
        draws = times;
        return this;
    }

    public Picture picture(double x, double y, double yawDeg) {
        return renderer.render(scene, robot.camera().view(keyframe(x, y, yawDeg)));
    }

    public Observation look(double x, double y, double yawDeg) {
        Viewpoint from = Viewpoint.of(frames.size(), task, keyframe(x, y, yawDeg), robot.camera());
        frames.add(Observation.of(picture(x, y, yawDeg), from, robot, true));
        return frames.get(frames.size() - 1);
    }

    /** Takes the latest frame so many times more. */
    public void linger(int count) {
        Observation last = frames.get(frames.size() - 1);
        for (int i = 0; i < count; i++) {
            Pose base = last.from().frame().base();
            Viewpoint from = Viewpoint.of(
                    frames.size(), task, keyframe(base.at().x(), base.at().y(), base.yawDeg()), robot.camera());
            frames.add(new Observation(
                    from,
                    last.sightings().stream()
                            .map(s -> new Sighting(
                                    from,
                                    s.thing(),
                                    s.pixels(),
                                    s.box(),
                                    s.colours(),
                                    s.hull(),
                                    s.fullDepth(),
                                    s.contacts()))
                            .toList(),
                    last.survey()));
        }
    }

    public Footage footage() {
        return new Footage(frames);
    }

    public List<TaskFacts> tasks() {
        return Collections.nCopies(task + 1, new TaskFacts(List.of(ROOM), List.copyOf(told)));
    }

    /** What the family asks after the latest frame, over many draws. */
    public List<Question> ask(Family family, Subject... takenSubjects) {
        return askAfter(frames.size() - 1, family, takenSubjects);
    }

    public List<Question> askAfter(int k, Family family, Subject... takenSubjects) {
        Footage whole = footage();
        return IntStream.range(0, draws)
                .mapToObj(draw -> family.ask(new Moment(
                        whole.upTo(k),
                        whole,
                        Logbook.of(whole).upTo(k),
                        tasks().subList(0, whole.frame(k).from().task() + 1),
                        standards,
                        List.of(Set.of(BOX, BAG)),
                        Set.of(takenSubjects),
                        Dice.of(draw))))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** The gold of the one question that the family asks. */
    public Gold gold(Family family) {
        List<Question> asked = ask(family);
        assertThat(asked).hasSize(1);
        return asked.get(0).gold();
    }

    /** Looks in eight directions, ending in the given one. */
    public void lookAround(double x, double y, double yawDeg) {
        IntStream.rangeClosed(1, 8).forEach(turn -> look(x, y, yawDeg + 45 * turn));
    }

    public static double metres(Gold gold) {
        return ((Answer.Distance) gold.answer()).metres();
    }

    public static List<Question> answerable(List<Question> questions) {
        return questions.stream()
                .filter(question -> !question.gold().isUnknown())
                .toList();
    }

    public static List<Question> unknown(List<Question> questions) {
        return questions.stream()
                .filter(question -> question.gold().isUnknown())
                .toList();
    }

    private Keyframe keyframe(double x, double y, double yawDeg) {
        return new Keyframe(
                frames.size(),
                Pose.of(x, y, yawDeg).atHeight(robot.flies() ? 15 : 0),
                robot.flies() ? -45 : robot.camera().pitchDeg(),
                phase,
                "",
                Map.of(),
                scene);
    }
}
