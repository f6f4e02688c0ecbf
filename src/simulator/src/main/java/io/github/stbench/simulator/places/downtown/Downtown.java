package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.Role;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.places.Crowd;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.Support;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Pattern;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Some streets and a square in a town centre, walled in by buildings that all rise above a drone. */
public final class Downtown implements Place {
    private static final Kind GROUND = Kind.of(
            "ground",
            Role.STRUCTURE,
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
    public Site draw(Dice dice) {
        Inventory inventory = new Inventory();
        StreetPlan plan = TownPlanner.draw(dice.fork("plan"));
        Dice decor = dice.fork("decor");
        Placement paving = Paving.of(plan, Material.of(decor.pick(SLABS)).with(Pattern.PAVING), inventory);
        Placement ground = inventory
                .piece(GROUND, Material.of(0x626366).with(Pattern.ASPHALT).shade(decor.between(0.8, 1.25)))
                .at(paving.pose().atHeight(-GROUND.size().height()));
        Roadworks roadworks = new Roadworks(plan, inventory, dice.fork("roadworks"));
        Airfield airfield = new Airfield(plan, roadworks.crossings(), inventory, dice.fork("airfield"));
        List<Placement> furniture =
                new StreetFurniture(plan, airfield.surroundings(3), inventory, dice.fork("furniture")).pieces();
        List<Support> spots = Stream.concat(roadworks.kerbside().stream(), pitches(plan, paving))
                .toList();
        List<Rect> keepClear = Stream.concat(
                        airfield.surroundings(1.5).stream(), furniture.stream().map(Placement::footprint))
                .toList();
        Parking parking = new Parking(spots, keepClear, paving, airfield.home().at());
        List<Placement> fixtures = Stream.of(
                        List.of(ground, paving),
                        Frontages.around(plan, inventory, dice.fork("buildings")),
                        roadworks.paint(),
                        airfield.pads(),
                        furniture)
                .flatMap(List::stream)
                .toList();
        return new Site(
                plan.regions(),
                new Scene(fixtures),
                spots,
                List.of(),
                new Fleet(parking, inventory, dice.fork("fleet")).habits(),
                airfield.zones(),
                new Crowd(
                        PEDESTRIANS,
                        Crowd.Dress.CASUAL,
                        0.7,
                        new Range(1.1, 1.5),
                        new Range(5, 45),
                        plan.paved(),
                        airfield.surroundings(0.5),
                        List.of(new Range(3, 4))),
                airfield.home(),
                lighting(dice.fork("light")));
    }

    @Override
    public List<Set<ThingKind>> lookAlikes() {
        return List.of(Set.copyOf(Fleet.ROAD_VEHICLES), Set.copyOf(Fleet.BINS));
    }

    /** The pavements and the square in pieces of like size, so that things spread evenly over them. */
    private static Stream<Support> pitches(StreetPlan plan, Placement paving) {
        Stream<Support> inStreets = plan.streets().stream()
                .flatMap(street -> plan.pavementsOf(street).stream()
                        .flatMap(pavement -> new Strip(pavement.grown(-0.6)).dividedInto(2 * PITCH_LENGTH).stream())
                        .map(area -> new Support(paving, area, street.region())));
        Stream<Support> onSquare = plan.square().area().sides().stream()
                .map(side -> new Rect.Side(side.middle().atHeight(StreetPlan.KERB_HEIGHT), side.length() - 4))
                .flatMap(side -> Strip.before(side, 2, 9).dividedInto(2 * PITCH_LENGTH).stream())
                .map(area -> new Support(paving, area, plan.square()));
        return Stream.concat(inStreets, onSquare);
    }

    /** The sun stands high, or it would never reach the ground between such buildings. */
    private static Lighting lighting(Dice dice) {
        Vec2 elevation = Vec2.heading(dice.between(52, 72));
        return Lighting.sunny(
                Vec2.heading(dice.around(180)).times(elevation.x()).atHeight(elevation.y()),
                Material.of(dice.pick(SKIES)));
    }
}
