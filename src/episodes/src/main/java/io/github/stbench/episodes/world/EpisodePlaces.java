package io.github.stbench.episodes.world;

import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SceneWithOpenDoors;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Where episodes are played, as yet without props. */
public final class EpisodePlaces {
    private static final double HEIGHT = 2.5;
    private static final double THICKNESS = 0.1;

    /** A camera would take these for a task's bin or blocks. */
    private static final Set<String> LOOK_ALIKES = Set.of("pedal_bin", "laundry_basket", "box", "footstool");

    private EpisodePlaces() {}

    /** A bare room from (0, 0) to (8, 6), with the robot at (1, 1) facing north. */
    public static StartingWorld room() {
        FloorRect floor = FloorRect.spanning(0, 0, 8, 6);
        ThingFactory factory = new ThingFactory();
        BoxSize slab = new BoxSize(floor.depth(), floor.width(), THICKNESS);
        List<PosedThing> shell = new ArrayList<>(List.of(
                factory.piece(structure("floor"), slab, Material.of(0xc9ad84).with(SurfacePattern.PLANKS))
                        .at(floor.centre().atHeight(-THICKNESS)),
                factory.piece(structure("ceiling"), slab, Material.WHITE)
                        .at(floor.centre().atHeight(HEIGHT))));
        for (FloorRect.Side side : floor.sides()) {
            shell.add(factory.piece(
                            structure("wall"),
                            new BoxSize(THICKNESS, side.length(), HEIGHT),
                            Material.of(0xe9e4d8).with(SurfacePattern.PLASTER))
                    .at(side.middle().moved(-THICKNESS / 2, 0)));
        }
        Lighting lighting = new Lighting(
                unit(Vec2.heading(200).atHeight(1.2)),
                List.of(new Vector3(2, 3, HEIGHT - 0.3), new Vector3(6, 3, HEIGHT - 0.3)),
                Material.WHITE);
        return new StartingWorld(
                List.of(new NamedRegion("ROOM", "room", floor, HEIGHT)),
                new SceneSnapshot(shell),
                lighting,
                UprightPose.of(1, 1, 90),
                List.of());
    }

    /**
     * A generated apartment with every door open, and the robot in the hall, which is the first room. It lies square to the
     * map, since a brain is told each room as two corners.
     */
    public static StartingWorld apartment(SeededRandom random) {
        GeneratedPlace site = new ApartmentGenerator().draw(random.fork("site"), 0);
        SceneSnapshot opened = SceneWithOpenDoors.to(site.regions(), site, site.firstScene(random.fork("scene")))
                .scene();
        SceneSnapshot fixtures = new SceneSnapshot(opened.placements().stream()
                .filter(thing -> !LOOK_ALIKES.contains(thing.entity().kind().name()))
                .toList());
        return new StartingWorld(site.regions(), fixtures, site.lighting(), site.home(), List.of());
    }

    private static SimulatedKind structure(String name) {
        return SimulatedKind.of(name, ThingMobility.STRUCTURE, 1, 1, 1, MeshBuilder::box);
    }
}
