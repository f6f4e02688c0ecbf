package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.geometry.Vectors.unit;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.places.Crowd;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A hall with a loading dock at one end, and aisles of racks and a store room behind it. */
public final class Warehouse implements Place {
    /** The name of each region between two racks. */
    public static final String AISLE = "aisle";

    /**
     * Workers brush past the robot, give it room, or keep to another part of the hall. They pass some way outside their
     * berth, so one even range would bunch the nearest passes in its middle.
     */
    private static final List<Range> BERTHS = List.of(new Range(0.3, 0.5), new Range(0.5, 3.5), new Range(3.5, 5));

    @Override
    public String layout() {
        return "warehouse_gen";
    }

    @Override
    public Site draw(Dice dice) {
        Hall hall = Hall.draw(dice.fork("hall"));
        Decor decor = Decor.draw(dice.fork("decor"));
        FitOut fitOut = new FitOut();
        new Shell(hall, decor, fitOut).build();
        new Racking(hall, decor, fitOut, dice.fork("racks")).build();
        Pose home = new Dock(hall, decor, fitOut, dice.fork("dock")).build();
        return new Site(
                hall.regions(),
                new Scene(fitOut.fixtures()),
                List.copyOf(fitOut.supports()),
                List.of(),
                new Stocktake(new Whereabouts(hall, fitOut), fitOut.inventory(), dice.fork("goods")).habits(),
                List.copyOf(fitOut.stations()),
                workers(hall, fitOut, dice.fork("workers")),
                home,
                lighting(hall, dice.fork("light")));
    }

    @Override
    public List<Set<ThingKind>> lookAlikes() {
        return Goods.LOOK_ALIKES;
    }

    private static Crowd workers(Hall hall, FitOut fitOut, Dice dice) {
        return new Crowd(
                dice.count(3, 4),
                Crowd.Dress.WORKWEAR,
                0.7,
                new Range(1.0, 1.4),
                new Range(5, 30),
                Stream.of(
                                List.of(hall.dock()),
                                hall.aisles(),
                                hall.crossAisle().stream().toList())
                        .flatMap(List::stream)
                        .map(Region::area)
                        .toList(),
                fitOut.footprintsOf(Fittings.BAY),
                BERTHS);
    }

    private static Lighting lighting(Hall hall, Dice dice) {
        // Off the diagonals, where two walls of a corner would be lit alike.
        Vec2 bearing = Vec2.heading(90.0 * dice.count(0, 3) + dice.around(30));
        // A reflector throws its light down, as if from a bare lamp that hung much lower.
        double glowHeight = dice.between(2.6, 3.6);
        return new Lighting(
                unit(bearing.atHeight(dice.between(1.2, 2))),
                hall.lamps().stream()
                        .map(lamp -> lamp.at().atHeight(glowHeight))
                        .toList(),
                Material.WHITE);
    }
}
