package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.FlatFloorDecorFactory;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.places.WorkStation;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A furnished home on one floor. */
public final class ApartmentGenerator implements PlaceGenerator {
    /** From the wall to the middle of a vacuum on its dock. */
    private static final double DOCKED = 0.3;

    @Override
    public String layout() {
        return "apartment_gen";
    }

    @Override
    public double widestPassage() {
        return FloorPlanGenerator.ARCH_WIDTH;
    }

    @Override
    public GeneratedPlace draw(SeededRandom random) {
        return draw(random, random.fork("turn").around(45));
    }

    /** With its walls at {@code turnDeg} to the map's axes. */
    public GeneratedPlace draw(SeededRandom random, double turnDeg) {
        ThingFactory factory = new ThingFactory();
        FloorPlan plan = FloorPlanGenerator.draw(random.fork("plan"), turnDeg);
        ApartmentMaterials materials = ApartmentMaterials.draw(random.fork("decor"));
        ApartmentShellBuilder shell = new ApartmentShellBuilder(plan, materials, factory, random.fork("shell"));

        List<PosedThing> fixtures = new ArrayList<>(shell.parts());
        List<SupportSurface> supports = new ArrayList<>();
        List<UprightPose> chairs = new ArrayList<>();
        for (Room room : plan.rooms()) {
            Furnisher furnished = new Furnisher(room, plan, materials, factory, random.fork("furniture", room.kind()));
            fixtures.addAll(furnished.pieces());
            chairs.addAll(furnished.chairs());
            for (PosedThing piece : furnished.pieces()) {
                FurnitureKinds.top(piece).ifPresent(top -> supports.add(new SupportSurface(piece, top, room.region())));
            }
        }
        PosedThing dock = factory.piece(ApartmentFittingKinds.DOCK, Material.DARK)
                .at(plan.dock().moved(ApartmentFittingKinds.DOCK.size().depth() / 2, 0));
        fixtures.add(dock);
        var movables =
                new ApartmentMovables(new ApartmentPlacementRules(plan, supports), factory, random.fork("household"));
        List<PlacementHabit> habits = movables.habits(shell.doors(), chairs, materials.boards());
        List<FloorRect> loungeRugs = fixtures.stream()
                .filter(piece -> piece.entity().kind().equals(FurnitureKinds.RUG))
                .map(PosedThing::footprint)
                .toList();
        shell.floorMarks(new FlatFloorDecorFactory(factory, random.fork("marks"))).stream()
                .filter(mark -> loungeRugs.stream().noneMatch(mark.footprint()::overlaps))
                .forEach(fixtures::add);
        return new GeneratedPlace(
                plan.rooms().stream().map(Room::region).toList(),
                new SceneSnapshot(fixtures),
                List.copyOf(supports),
                shell.doors(),
                habits,
                List.of(new WorkStation("dock", dock, plan.dock().moved(DOCKED, 0))),
                residents(plan, random.fork("residents")),
                home(plan, random.fork("home")),
                lighting(plan, fixtures, turnDeg, random.fork("light")));
    }

    @Override
    public List<Set<ThingKind>> lookAlikes() {
        return List.of(
                Set.of(BelongingKinds.BOX, BelongingKinds.BAG),
                Set.of(BelongingKinds.BAG, ClutterKinds.LAUNDRY_BASKET),
                Set.of(BelongingKinds.TOY, BelongingKinds.BOX),
                Set.of(BelongingKinds.MUG, BelongingKinds.GLASS, BelongingKinds.BOWL),
                Set.of(BelongingKinds.BOWL, BelongingKinds.PLATE),
                Set.of(BelongingKinds.TOWEL, BelongingKinds.BOOK),
                Set.of(BelongingKinds.TOY, TangleKinds.CLOTHES_PILE),
                Set.of(TangleKinds.CABLE_BUNDLE, TangleKinds.EXTENSION_CORD));
    }

    private static CrowdSpec residents(FloorPlan plan, SeededRandom random) {
        return new CrowdSpec(
                random.chance(0.75) ? 2 : 1,
                CrowdSpec.Dress.CASUAL,
                0.9,
                new SamplingRange(0.8, 1.2),
                new SamplingRange(4, 25),
                plan.rooms().stream().map(Room::outline).toList(),
                plan.openings().stream().map(Doorway::threshold).toList(),
                List.of(new SamplingRange(0.2, 0.4)));
    }

    /** Near one end of the hall, facing the other. */
    private static UprightPose home(FloorPlan plan, SeededRandom random) {
        UprightPose end = random.chance(0.5)
                ? plan.entrance()
                : plan.entrance().moved(plan.hallLength(), 0).turned(180);
        return end.moved(random.between(0.7, 2), 0).turned(random.around(20));
    }

    private static Lighting lighting(FloorPlan plan, List<PosedThing> fixtures, double turnDeg, SeededRandom random) {
        // Off the diagonals, where two walls of a corner would be lit alike.
        Vec2 bearing = Vec2.heading(turnDeg + 90.0 * random.count(0, 3) + random.around(30));
        Lighting light = new Lighting(
                unit(bearing.atHeight(random.between(1, 1.5))),
                plan.rooms().stream()
                        .map(room -> room.outline().centre().at().atHeight(Room.HEIGHT - 0.3))
                        .toList(),
                Material.WHITE);
        return light.withSunOn(fixtures.stream()
                .filter(thing -> thing.entity().kind().equals(ApartmentFittingKinds.WINDOW))
                .flatMap(window -> sunThrough(window, light, plan))
                .toList());
    }

    /** A patch for each of its two panes, if it faces the sun. */
    private static Stream<FloorRect> sunThrough(PosedThing window, Lighting light, FloorPlan plan) {
        UprightPose pose = window.pose();
        BoxSize size = window.entity().size();
        double depth = -size.height()
                * Vec2.under(light.daylight()).dot(pose.forward())
                / light.daylight().z();
        return Stream.of(-0.25, 0.25)
                .map(side -> light.beamOnFloor(pose.toMap(new Vector3(0, side * size.width(), size.height() / 2))))
                .map(middle -> new FloorRect(new UprightPose(middle, 0, pose.forward()), depth, 0.35 * size.width()))
                .filter(patch -> depth > 0.3
                        && plan.rooms().stream()
                                .map(Room::inside)
                                .anyMatch(room -> room.contains(patch) && room.contains(pose.at())));
    }
}
