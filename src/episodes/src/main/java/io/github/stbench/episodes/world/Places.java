package io.github.stbench.episodes.world;

import static io.github.stbench.questions.geometry.Vectors.unit;

import io.github.stbench.Vector3;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Access;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.apartment.Apartment;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Modeller;
import io.github.stbench.simulator.rendering.model.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Where episodes are played, as yet without props. */
public final class Places {
    private static final double HEIGHT = 2.5;
    private static final double THICKNESS = 0.1;

    /** A camera would take these for a task's bin or blocks. */
    private static final Set<String> LOOK_ALIKES = Set.of("pedal_bin", "laundry_basket", "box");

    private Places() {}

    /** A bare room from (0, 0) to (8, 6), with the robot at (1, 1) facing north. */
    public static Setting room() {
        Rect floor = Rect.spanning(0, 0, 8, 6);
        Inventory inventory = new Inventory();
        Size slab = new Size(floor.depth(), floor.width(), THICKNESS);
        List<Placement> shell = new ArrayList<>(List.of(
                inventory
                        .piece(structure("floor"), slab, Material.of(0xc9ad84).with(Pattern.PLANKS))
                        .at(floor.centre().atHeight(-THICKNESS)),
                inventory
                        .piece(structure("ceiling"), slab, Material.WHITE)
                        .at(floor.centre().atHeight(HEIGHT))));
        for (Rect.Side side : floor.sides()) {
            shell.add(inventory
                    .piece(
                            structure("wall"),
                            new Size(THICKNESS, side.length(), HEIGHT),
                            Material.of(0xe9e4d8).with(Pattern.PLASTER))
                    .at(side.middle().moved(-THICKNESS / 2, 0)));
        }
        Lighting lighting = new Lighting(
                unit(Vec2.heading(200).atHeight(1.2)),
                List.of(new Vector3(2, 3, HEIGHT - 0.3), new Vector3(6, 3, HEIGHT - 0.3)),
                Material.WHITE);
        return new Setting(
                List.of(new Region("ROOM", "room", floor, HEIGHT)),
                new Scene(shell),
                lighting,
                Pose.of(1, 1, 90),
                List.of());
    }

    /** A generated apartment with every door open, and the robot in the hall, which is the first room. */
    public static Setting apartment(Dice dice) {
        Site site = new Apartment().draw(dice.fork("site"));
        Scene opened = Access.to(site.regions(), site, site.firstScene(dice.fork("scene")))
                .scene();
        Scene fixtures = new Scene(opened.placements().stream()
                .filter(thing -> !LOOK_ALIKES.contains(thing.entity().kind().name()))
                .toList());
        return new Setting(site.regions(), fixtures, site.lighting(), site.home(), List.of());
    }

    private static Kind structure(String name) {
        return Kind.of(name, Role.STRUCTURE, 1, 1, 1, Modeller::box);
    }
}
