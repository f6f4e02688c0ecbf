package io.github.stbench.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.Vector3;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotLogBuilder;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.RenderedPicture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import io.github.stbench.simulator.suites.BuiltInQuestionSchedules;
import io.github.stbench.simulator.suites.StandardSuite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A bare floor on which a test puts plain boxes and takes frames a second apart, with the helper's camera unless told otherwise. */
public final class Stage {
    public static final RobotWithCamera HELPER = new HelperPlanner().robot();
    public static final RobotTolerances STANDARDS = new RobotTolerances(HELPER);
    public static final SimulatedKind BOX = SimulatedKind.of(
            "box", ThingMobility.TRACKED, 0.3, 0.4, 0.3, MeshBuilder::box, NamedColour.RED, NamedColour.BLUE);
    public static final SimulatedKind BAG =
            SimulatedKind.of("bag", ThingMobility.TRACKED, 0.3, 0.4, 0.3, MeshBuilder::box, NamedColour.RED);
    public static final SimulatedKind BIN =
            SimulatedKind.of("pedal_bin", ThingMobility.CLUTTER, 0.3, 0.3, 0.4, MeshBuilder::box, NamedColour.GREY);

    public static final SimulatedKind CORD = SimulatedKind.of(
            "extension_cord", ThingMobility.CLUTTER, 0.1, 0.3, 0.06, MeshBuilder::box, NamedColour.WHITE);
    public static final SimulatedKind PERSON =
            SimulatedKind.of("person", ThingMobility.PERSON, 0.4, 0.4, 1.7, MeshBuilder::box);

    private static final SimulatedKind SLAB =
            SimulatedKind.of("slab", ThingMobility.STRUCTURE, 1, 1, 1, MeshBuilder::box);
    private static final FloorRect ROOM = FloorRect.spanning(-6, -6, 6, 6);

    private final RobotTolerances tolerances;
    private final RobotWithCamera robot;
    private final ThingFactory factory = new ThingFactory();
    private final Renderer renderer =
            new Renderer(new Lighting(new Vector3(-0.6, 0, 0.8), List.of(new Vector3(1, 0, 2)), Material.WHITE));
    private final List<FrameObservation> frames = new ArrayList<>();
    private final List<SimulatedThing> told = new ArrayList<>();
    private SceneSnapshot scene = new SceneSnapshot(List.of());
    private String phase = HelperPlanner.NAVIGATING;
    private int task;
    private double unobserved;
    private int draws = 40;

    public Stage() {
        this("helper");
    }

    /** A drone looks down at 45 degrees from 15 m up. */
    public Stage(String robotId) {
        tolerances = BuiltInQuestionSchedules.of(BuiltInRobots.withId(robotId).orElseThrow(), StandardSuite.PACE)
                .tolerances();
        robot = tolerances.robot();
        slab(-80, 80, -80, 80, -0.05, 0);
    }

    /** A wall, a beam or the like between the given coordinates. */
    public SimulatedThing slab(double x0, double x1, double y0, double y1, double z0, double z1) {
        SimulatedThing slab = factory.piece(SLAB, new BoxSize(x1 - x0, y1 - y0, z1 - z0), Material.STEEL);
        scene = scene.with(slab.at(FloorRect.spanning(x0, y0, x1, y1).centre().atHeight(z0)));
        return slab;
    }

    public SimulatedThing put(SimulatedKind kind, NamedColour colour, double x, double y) {
        return put(kind, colour, Material.paint(colour), x, y);
    }

    public SimulatedThing put(SimulatedKind kind, NamedColour label, Material paint, double x, double y) {
        return move(
                new SimulatedThing(factory.piece(kind, paint).id(), kind, kind.size(), paint, Optional.of(label)),
                x,
                y);
    }

    public SimulatedThing move(SimulatedThing thing, double x, double y) {
        scene = scene.with(thing.at(UprightPose.of(x, y, 0)));
        return thing;
    }

    public void lift(SimulatedThing thing, double z) {
        PosedThing place = scene.placements().stream()
                .filter(each -> each.entity().equals(thing))
                .findFirst()
                .orElseThrow();
        scene = scene.with(thing.at(place.pose().atHeight(z)));
    }

    public void tell(SimulatedThing thing) {
        told.add(thing);
    }

    public void begin(String newPhase) {
        phase = newPhase;
    }

    public void nextTask() {
        task++;
    }

    public void nextTaskAfter(double hours) {
        nextTask();
        unobserved += 3600 * hours;
    }

    public void remove(SimulatedThing thing) {
        scene = scene.without(thing);
    }

    /** A person in mid-stride, who faces the given way. */
    public void walk(SimulatedThing person, double x, double y, double yawDeg) {
        scene = scene.with(
                new SimulatedThing(person.id(), PERSON, new BoxSize(0.4, 0.38, 1.7), person.material(), person.colour())
                        .at(UprightPose.of(x, y, yawDeg)));
    }

    /** For a family that is slow to ask. */
    public Stage drawingOnly(int times) {
        draws = times;
        return this;
    }

    public RenderedPicture picture(double x, double y, double yawDeg) {
        return renderer.render(scene, robot.camera().view(keyframe(x, y, yawDeg)));
    }

    public FrameObservation look(double x, double y, double yawDeg) {
        FrameViewpoint from = FrameViewpoint.of(frames.size(), task, keyframe(x, y, yawDeg), robot.camera());
        frames.add(FrameObservation.of(picture(x, y, yawDeg), from, robot, true));
        return frames.get(frames.size() - 1);
    }

    /** Takes the latest frame so many times more. */
    public void linger(int count) {
        FrameObservation last = frames.get(frames.size() - 1);
        for (int i = 0; i < count; i++) {
            UprightPose base = last.from().frame().base();
            FrameViewpoint from = FrameViewpoint.of(
                    frames.size(), task, keyframe(base.at().x(), base.at().y(), base.yawDeg()), robot.camera());
            frames.add(new FrameObservation(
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

    public ObservedFrames observed() {
        return new ObservedFrames(frames);
    }

    public List<TaskFacts> tasks() {
        return Collections.nCopies(task + 1, new TaskFacts(List.of(ROOM), List.copyOf(told)));
    }

    /** What the family asks after the latest frame, over many draws. */
    public List<QuestionWithGold> ask(QuestionFamily family, QuestionSubject... takenSubjects) {
        return askAfter(frames.size() - 1, family, takenSubjects);
    }

    public List<QuestionWithGold> askAfter(int k, QuestionFamily family, QuestionSubject... takenSubjects) {
        ObservedFrames whole = observed();
        return IntStream.range(0, draws)
                .mapToObj(draw -> family.ask(new AskingMoment(
                        whole.upTo(k),
                        whole,
                        RobotLogBuilder.of(whole).upTo(k),
                        tasks().subList(0, whole.frame(k).from().task() + 1),
                        tolerances,
                        List.of(Set.of(BOX, BAG)),
                        Set.of(takenSubjects),
                        SeededRandom.of(draw))))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** The gold of the one question that the family asks. */
    public ComputedGold gold(QuestionFamily family) {
        List<QuestionWithGold> asked = ask(family);
        assertThat(asked).hasSize(1);
        return asked.get(0).gold();
    }

    /** Looks in eight directions, ending in the given one. */
    public void lookAround(double x, double y, double yawDeg) {
        IntStream.rangeClosed(1, 8).forEach(turn -> look(x, y, yawDeg + 45 * turn));
    }

    public static double metres(ComputedGold gold) {
        return ((Answer.Distance) gold.answer()).metres();
    }

    public static List<QuestionWithGold> answerable(List<QuestionWithGold> questions) {
        return questions.stream()
                .filter(question -> !question.gold().isUnknown())
                .toList();
    }

    public static List<QuestionWithGold> unknown(List<QuestionWithGold> questions) {
        return questions.stream()
                .filter(question -> question.gold().isUnknown())
                .toList();
    }

    private SimulatedFrame keyframe(double x, double y, double yawDeg) {
        return new SimulatedFrame(
                frames.size() + unobserved,
                UprightPose.of(x, y, yawDeg).atHeight(robot.flies() ? 15 : 0),
                robot.flies() ? -45 : robot.camera().pitchDeg(),
                phase,
                "",
                Map.of(),
                scene);
    }
}
