package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Modeller;
import io.github.stbench.simulator.rendering.model.Pattern;
import java.util.ArrayList;
import java.util.List;

/**
 * Lamps, trees, signals and benches, none of them over 8 m tall. What overhangs is a thing of its own, so that people
 * can walk under it.
 */
final class StreetFurniture {
    private static final Material IRON = Material.of(0x4a4f54);
    private static final Material BARK = Material.of(0x5a4838);
    private static final Material SLATS = Material.of(0x8a6a48);
    private static final List<Integer> LEAVES = List.of(0x4f7038, 0x5f7c3a, 0x44663c);

    private static final Kind LAMP_POST = Kind.of("lamp_post", Role.FIXED, 0.24, 0.24, 7.75, StreetFurniture::post);
    private static final Kind LAMP = Kind.of("street_lamp", Role.FIXED, 1.8, 0.36, 0.2, StreetFurniture::lamp);
    private static final Kind TRUNK = Kind.of("tree_trunk", Role.FIXED, 0.36, 0.36, 3, StreetFurniture::post);
    private static final Kind CROWN = Kind.of("tree", Role.FIXED, 1, 1, 1, StreetFurniture::crown);
    private static final Kind SIGNAL = Kind.of("traffic_signal", Role.FIXED, 0.36, 0.4, 3.6, StreetFurniture::signal);
    private static final Kind BENCH = Kind.of("bench", Role.FIXED, 0.6, 1.9, 0.85, StreetFurniture::bench);

    private final Inventory inventory;
    private final Dice dice;
    private final List<Rect> keepClear;
    private final List<Placement> pieces = new ArrayList<>();

    StreetFurniture(StreetPlan plan, List<Rect> keepClear, Inventory inventory, Dice dice) {
        this.inventory = inventory;
        this.dice = dice;
        this.keepClear = keepClear;
        for (Street street : plan.streets()) {
            double leafiness = dice.between(0, 0.8);
            plan.pavementsOf(street).forEach(pavement -> line(new Strip(pavement), leafiness));
        }
        for (Rect.Side side : plan.square().area().sides()) {
            for (Rect spot : Strip.before(side, 2, 3.5).dividedInto(9)) {
                Pose pose = spot.centre().atHeight(StreetPlan.KERB_HEIGHT);
                if (dice.chance(0.3)) {
                    plant(pose);
                } else if (dice.chance(0.5)) {
                    add(List.of(inventory.piece(BENCH, SLATS).at(pose)));
                }
            }
        }
    }

    List<Placement> pieces() {
        return List.copyOf(pieces);
    }

    private void line(Strip pavement, double leafiness) {
        double toKerb = pavement.area().depth() / 2 - 0.7;
        List<Rect> spots = pavement.dividedInto(12);
        for (int i = 0; i < spots.size(); i++) {
            Pose pose = spots.get(i).centre().moved(toKerb, 0);
            if (i % 2 == 1) {
                add(List.of(
                        inventory.piece(LAMP_POST, IRON).at(pose),
                        inventory
                                .piece(LAMP, IRON)
                                .at(pose.moved(0.8, 0)
                                        .atHeight(pose.z() + LAMP_POST.size().height() - 0.1))));
            } else if (dice.chance(leafiness)) {
                plant(pose);
            }
        }
        if (spots.size() > 1 && dice.chance(0.4)) {
            add(List.of(inventory
                    .piece(SIGNAL, IRON)
                    .at(pavement.part(2, 3).centre().moved(toKerb, 0).turned(90))));
        }
    }

    private void plant(Pose pose) {
        double spread = dice.between(2.4, 3.2);
        Material leaves = Material.of(dice.pick(LEAVES)).with(Pattern.FOLIAGE);
        add(List.of(
                inventory.piece(TRUNK, BARK).at(pose),
                inventory
                        .piece(CROWN, new Size(spread, spread, dice.between(2.8, 4)), leaves)
                        .at(pose.turned(dice.around(180))
                                .atHeight(pose.z() + TRUNK.size().height() - 0.3))));
    }

    private void add(List<Placement> parts) {
        Scene others = new Scene(pieces);
        if (parts.stream()
                .allMatch(
                        part -> others.hasRoomFor(part) && keepClear.stream().noneMatch(part.footprint()::overlaps))) {
            pieces.addAll(parts);
        }
    }

    private static void post(Modeller m, Size s) {
        m.lathe(s.width() / 2, 0, s.width() / 3.5, s.height());
    }

    private static void lamp(Modeller m, Size s) {
        m.at(0, 0, 0.05).box(s.depth(), 0.1, 0.1);
        m.at(0.5, 0, 0).in(Material.STEEL).box(0.8, s.width(), s.height());
    }

    private static void crown(Modeller m, Size s) {
        Modeller unit = m.stretched(s.depth(), s.width(), s.height());
        unit.at(0, 0, 0.25).shaded(1.15).ball(0.66, 0.66, 0.75);
        for (int bough = 0; bough < 3; bough++) {
            unit.turned(120 * bough).at(0.2, 0, 0.06 * bough).ball(0.6, 0.66, 0.62);
        }
    }

    private static void signal(Modeller m, Size s) {
        m.box(0.12, 0.12, 2.6);
        m.at(0, 0, 2.6).in(Material.DARK).box(s.depth() - 0.02, s.width(), 1);
        m.at(s.depth() / 2, 0, 3.3).in(Material.of(0xff4030).glowing()).pane(0.2, 0.2);
    }

    private static void bench(Modeller m, Size s) {
        m.in(IRON).pair(s.width() - 0.3).forEach(leg -> leg.box(s.depth(), 0.08, 0.4));
        m.at(0.04, 0, 0.4).box(s.depth() - 0.08, s.width(), 0.06);
        m.at(0.03 - s.depth() / 2, 0, 0.5).box(0.06, s.width(), 0.35);
    }
}
