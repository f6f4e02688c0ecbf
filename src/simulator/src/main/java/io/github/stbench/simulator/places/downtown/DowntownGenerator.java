package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Some streets and a square in a town centre, walled in by buildings that all rise above a drone. */
public final class DowntownGenerator implements PlaceGenerator {
    private static final SimulatedKind GROUND = SimulatedKind.of(
            "ground",
            ThingMobility.STRUCTURE,
            2000,
            2000,
            0.1,
            (m, s) -> m.at(0, 0, s.height()).patch(s.depth(), s.width()));

    private static final List<Integer> SLABS = List.of(0xa9a59c, 0x9fa0a0, 0xb0a596, 0xa39890);
    private static final List<Integer> SKIES = List.of(0x9cc3ee, 0xb4d0ec, 0xc9d8e6);
    private static final double PITCH_LENGTH = 8;
    private static final int PEDESTRIANS = 8;

    @Override
    public String layout() {
        return "downtown_gen";
    }

    @Override
    public GeneratedPlace draw(SeededRandom random) {
        ThingFactory factory = new ThingFactory();
        StreetPlan plan = StreetPlanGenerator.draw(random.fork("plan"));
        SeededRandom materials = random.fork("decor");
        PosedThing paving =
                PavementBuilder.of(plan, Material.of(materials.pick(SLABS)).with(SurfacePattern.PAVING), factory);
        PosedThing ground = factory.piece(
                        GROUND,
                        Material.of(0x626366).with(SurfacePattern.ASPHALT).shade(materials.between(0.8, 1.25)))
                .at(paving.pose().atHeight(-GROUND.size().height()));
        RoadPainter painter = new RoadPainter(plan, factory, random.fork("roadworks"));
        var landingSites = new DroneLandingSites(plan, painter.crossings(), factory, random.fork("airfield"));
        List<PosedThing> furniture =
                new StreetFurniture(plan, landingSites.surroundings(3), factory, random.fork("furniture")).pieces();
        List<SupportSurface> spots = Stream.concat(painter.kerbside().stream(), pavedPatches(plan, paving))
                .toList();
        List<FloorRect> keepClear = Stream.concat(
                        landingSites.surroundings(1.5).stream(),
                        furniture.stream().map(PosedThing::footprint))
                .toList();
        DowntownPlacementRules rules = new DowntownPlacementRules(
                spots, keepClear, paving, landingSites.home().at());
        List<PosedThing> fixtures = Stream.of(
                        List.of(ground, paving),
                        StreetBuildingPlacer.around(plan, factory, random.fork("buildings")),
                        painter.paint(),
                        landingSites.pads(),
                        furniture)
                .flatMap(List::stream)
                .toList();
        return new GeneratedPlace(
                plan.regions(),
                new SceneSnapshot(fixtures),
                spots,
                List.of(),
                new DowntownMovablesGenerator(rules, factory, random.fork("fleet")).habits(),
                landingSites.zones(),
                new CrowdSpec(
                        PEDESTRIANS,
                        CrowdSpec.Dress.CASUAL,
                        0.7,
                        new SamplingRange(1.1, 1.5),
                        new SamplingRange(5, 45),
                        plan.paved(),
                        landingSites.surroundings(0.5),
                        List.of(new SamplingRange(3, 4))),
                landingSites.home(),
                lighting(random.fork("light")));
    }

    @Override
    public List<Set<ThingKind>> lookAlikes() {
        return List.of(Set.copyOf(DowntownMovablesGenerator.ROAD_VEHICLES), Set.copyOf(DowntownMovablesGenerator.BINS));
    }

    /** The pavements and the square in pieces of like size, so that things spread evenly over them. */
    private static Stream<SupportSurface> pavedPatches(StreetPlan plan, PosedThing paving) {
        Stream<SupportSurface> inStreets = plan.streets().stream()
                .flatMap(street -> plan.pavementsOf(street).stream()
                        .flatMap(pavement ->
                                new DividedStrip(pavement.grown(-0.6)).dividedInto(2 * PITCH_LENGTH).stream())
                        .map(area -> new SupportSurface(paving, area, street.region())));
        Stream<SupportSurface> onSquare = plan.square().area().sides().stream()
                .map(side -> new FloorRect.Side(side.middle().atHeight(StreetPlan.KERB_HEIGHT), side.length() - 4))
                .flatMap(side -> DividedStrip.before(side, 2, 9).dividedInto(2 * PITCH_LENGTH).stream())
                .map(area -> new SupportSurface(paving, area, plan.square()));
        return Stream.concat(inStreets, onSquare);
    }

    /** The sun stands high, or it would never reach the ground between such buildings. */
    private static Lighting lighting(SeededRandom random) {
        Vec2 elevation = Vec2.heading(random.between(52, 72));
        return Lighting.sunny(
                Vec2.heading(random.around(180)).times(elevation.x()).atHeight(elevation.y()),
                Material.of(random.pick(SKIES)));
    }
}
