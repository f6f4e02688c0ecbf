package io.github.stbench.simulator;

import io.github.stbench.simulator.chance.Dice;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Size;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.helper.HelperJob;
import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Modeller;
import io.github.stbench.simulator.question.Family;
import io.github.stbench.simulator.question.Moment;
import io.github.stbench.simulator.question.Question;
import io.github.stbench.simulator.question.Standards;
import io.github.stbench.simulator.render.Picture;
import io.github.stbench.simulator.render.Renderer;
import io.github.stbench.simulator.robot.Keyframe;
import io.github.stbench.simulator.robot.Robot;
import io.github.stbench.simulator.robot.Task;
import io.github.stbench.simulator.sight.Footage;
import io.github.stbench.simulator.sight.Observation;
import io.github.stbench.simulator.sight.Sighting;
import io.github.stbench.simulator.sight.Viewpoint;
import io.github.stbench.simulator.world.Colour;
import io.github.stbench.simulator.world.Entity;
import io.github.stbench.simulator.world.Inventory;
import io.github.stbench.simulator.world.Kind;
import io.github.stbench.simulator.world.Lighting;
import io.github.stbench.simulator.world.Region;
import io.github.stbench.simulator.world.Role;
import io.github.stbench.simulator.world.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A bare floor on which a test puts plain boxes and takes frames with the helper's camera. */
public final class Stage {
    public static final Robot HELPER = new HelperJob().robot();
    public static final Standards STANDARDS = new Standards(HELPER, 0.15, 1);
    public static final Kind BOX = Kind.of("box", Role.TRACKED, 0.3, 0.4, 0.3, Modeller::box, Colour.RED, Colour.BLUE);
    public static final Kind BAG = Kind.of("bag", Role.TRACKED, 0.3, 0.4, 0.3, Modeller::box, Colour.RED);
    public static final Kind BIN = Kind.of("pedal_bin", Role.CLUTTER, 0.3, 0.3, 0.4, Modeller::box, Colour.GREY);

    private static final Kind SLAB = Kind.of("slab", Role.STRUCTURE, 1, 1, 1, Modeller::box);
    private static final Region ROOM = new Region("R1", "room", Rect.spanning(-6, -6, 6, 6), 2.5);

    private final Inventory inventory = new Inventory();
    private final Renderer renderer =
            new Renderer(new Lighting(new Vec3(-0.6, 0, 0.8), List.of(new Vec3(1, 0, 2)), Material.WHITE));
    private final List<Observation> frames = new ArrayList<>();
    private final List<Entity> told = new ArrayList<>();
    private Scene scene = new Scene(List.of());
    private String phase = HelperJob.NAVIGATING;
    private int task;

    public Stage() {
        slab(-12, 12, -12, 12, -0.05, 0);
    }

    /** A wall, a beam or the like between the given coordinates. */
    public Entity slab(double x0, double x1, double y0, double y1, double z0, double z1) {
        Entity slab = inventory.piece(SLAB, new Size(x1 - x0, y1 - y0, z1 - z0), Material.STEEL);
        scene = scene.with(slab.at(Rect.spanning(x0, y0, x1, y1).centre().atHeight(z0)));
        return slab;
    }

    public Entity put(Kind kind, Colour colour, double x, double y) {
        return put(kind, colour, colour.paint(), x, y);
    }

    public Entity put(Kind kind, Colour label, Material paint, double x, double y) {
        return move(new Entity(inventory.piece(kind, paint).id(), kind, kind.size(), paint, Optional.of(label)), x, y);
    }

    public Entity move(Entity thing, double x, double y) {
        scene = scene.with(thing.at(Pose.of(x, y, 0)));
        return thing;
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

    public Picture picture(double x, double y, double yawDeg) {
        return renderer.render(scene, HELPER.camera().view(keyframe(x, y, yawDeg)));
    }

    public Observation look(double x, double y, double yawDeg) {
        Viewpoint from = Viewpoint.of(frames.size(), task, keyframe(x, y, yawDeg), HELPER.camera());
        frames.add(Observation.of(picture(x, y, yawDeg), from, HELPER));
        return frames.get(frames.size() - 1);
    }

    /** Takes the latest frame so many times more. */
    public void linger(int count) {
        Observation last = frames.get(frames.size() - 1);
        for (int i = 0; i < count; i++) {
            Viewpoint from = Viewpoint.of(frames.size(), task, last.from().frame(), HELPER.camera());
            frames.add(new Observation(
                    from,
                    last.sightings().stream()
                            .map(s -> new Sighting(
                                    from, s.thing(), s.pixels(), s.recognisable(), s.colours(), s.hull(), s.contacts()))
                            .toList(),
                    last.floor()));
        }
    }

    public Footage footage() {
        return new Footage(frames);
    }

    public List<Task> tasks() {
        return IntStream.rangeClosed(0, task)
                .mapToObj(index -> new Task(
                        "tidy",
                        Map.of(),
                        List.of(ROOM),
                        told,
                        frames.stream()
                                .map(Observation::from)
                                .filter(from -> from.task() == index)
                                .map(Viewpoint::frame)
                                .toList(),
                        List.of()))
                .toList();
    }

    /** What the family asks after the latest frame, over many draws. */
    public List<Question> ask(Family family, String... takenSubjects) {
        return askAfter(frames.size() - 1, family, takenSubjects);
    }

    public List<Question> askAfter(int k, Family family, String... takenSubjects) {
        return IntStream.range(0, 40)
                .mapToObj(draw -> family.ask(new Moment(
                        footage().upTo(k),
                        footage(),
                        tasks(),
                        STANDARDS,
                        List.of(Set.of(BOX, BAG)),
                        Set.of(takenSubjects),
                        Dice.of(draw))))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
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
        return new Keyframe(frames.size(), Pose.of(x, y, yawDeg), -15, phase, "", Map.of(), scene);
    }
}
