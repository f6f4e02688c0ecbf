package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.things.ThingMobility.FIXED;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;
import static io.github.stbench.simulator.rendering.model.Material.WHITE;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.Optional;
import java.util.Set;

/** The pieces that never move, at their true sizes. */
final class FurnitureKinds {
    static final SimulatedKind SOFA = SimulatedKind.of("sofa", FIXED, 0.9, 2, 0.85, FurnitureKinds::sofa);
    static final SimulatedKind ARMCHAIR = SimulatedKind.of("armchair", FIXED, 0.85, 0.9, 0.85, FurnitureKinds::sofa);
    static final SimulatedKind COFFEE_TABLE =
            SimulatedKind.of("coffee_table", FIXED, 0.6, 1.1, 0.42, FurnitureKinds::table);
    static final SimulatedKind TV_CONSOLE =
            SimulatedKind.of("tv_console", FIXED, 0.4, 1.6, 0.5, FurnitureKinds::cupboard);
    static final SimulatedKind TELEVISION =
            SimulatedKind.of("television", FIXED, 0.14, 0.95, 0.64, FurnitureKinds::television);
    static final SimulatedKind BOOKSHELF =
            SimulatedKind.of("bookshelf", FIXED, 0.3, 0.9, 1.8, FurnitureKinds::bookshelf);
    static final SimulatedKind RUG = SimulatedKind.of("rug", FIXED, 1.5, 2.2, 0.008, FurnitureKinds::rug);
    static final SimulatedKind DINING_TABLE =
            SimulatedKind.of("dining_table", FIXED, 1.3, 0.8, 0.75, FurnitureKinds::table);
    static final SimulatedKind COUNTER = SimulatedKind.of("counter", FIXED, 0.6, 1.1, 0.9, FurnitureKinds::counter);
    static final SimulatedKind SINK = SimulatedKind.of("sink", FIXED, 0.6, 0.7, 1.12, FurnitureKinds::sink);
    static final SimulatedKind STOVE = SimulatedKind.of("stove", FIXED, 0.6, 0.6, 0.9, FurnitureKinds::stove);
    static final SimulatedKind FRIDGE = SimulatedKind.of("fridge", FIXED, 0.7, 0.7, 1.8, FurnitureKinds::fridge);
    static final SimulatedKind WASHER =
            SimulatedKind.of("washing_machine", FIXED, 0.6, 0.6, 0.85, FurnitureKinds::washer);
    static final SimulatedKind CONSOLE =
            SimulatedKind.of("console_table", FIXED, 0.32, 0.9, 0.8, FurnitureKinds::table);
    static final SimulatedKind SHOE_CABINET =
            SimulatedKind.of("shoe_cabinet", FIXED, 0.32, 0.8, 0.5, FurnitureKinds::cupboard);
    static final SimulatedKind BED = SimulatedKind.of("bed", FIXED, 2.05, 1.6, 0.95, FurnitureKinds::bed);
    static final SimulatedKind NIGHTSTAND =
            SimulatedKind.of("nightstand", FIXED, 0.4, 0.42, 0.55, FurnitureKinds::drawers);
    static final SimulatedKind DRESSER = SimulatedKind.of("dresser", FIXED, 0.45, 1, 0.8, FurnitureKinds::drawers);
    static final SimulatedKind WARDROBE = SimulatedKind.of("wardrobe", FIXED, 0.6, 1.2, 2, FurnitureKinds::cupboard);
    static final SimulatedKind DESK = SimulatedKind.of("desk", FIXED, 0.6, 1.3, 0.75, FurnitureKinds::table);
    static final SimulatedKind VANITY = SimulatedKind.of("vanity", FIXED, 0.5, 0.8, 1.07, FurnitureKinds::sink);
    static final SimulatedKind TOILET = SimulatedKind.of("toilet", FIXED, 0.66, 0.4, 0.78, FurnitureKinds::toilet);
    static final SimulatedKind TUB = SimulatedKind.of("bathtub", FIXED, 0.75, 1.7, 0.55, FurnitureKinds::tub);

    private static final double SEAT = 0.45;
    private static final double MATTRESS = 0.52;
    private static final Material WORKTOP = Material.of(0xb5b1a8).with(SurfacePattern.STONE);
    private static final Set<SimulatedKind> FLAT_TOPPED = Set.of(
            COFFEE_TABLE, TV_CONSOLE, DINING_TABLE, COUNTER, WASHER, CONSOLE, SHOE_CABINET, NIGHTSTAND, DRESSER, DESK);

    private FurnitureKinds() {}

    /** Where things can be put on a piece, at the height of that surface. */
    static Optional<FloorRect> top(PosedThing piece) {
        SimulatedKind kind = piece.entity().kind();
        BoxSize s = piece.entity().size();
        if (kind.equals(SOFA)) {
            return Optional.of(FloorRect.ahead(piece.pose().atHeight(SEAT), -0.1, 0.41, s.width() - 0.44));
        }
        if (kind.equals(BED)) {
            return Optional.of(FloorRect.ahead(piece.pose().atHeight(MATTRESS), -0.2, 0.93, s.width() - 0.16));
        }
        return FLAT_TOPPED.contains(kind)
                ? Optional.of(piece.footprint().atHeight(s.height()).grown(-0.01))
                : Optional.empty();
    }

    private static void table(MeshBuilder m, BoxSize s) {
        m.at(0, 0, s.height() - 0.03).box(s.depth(), s.width(), 0.03);
        m.at(0, 0, s.height() - 0.1).shaded(0.8).box(s.depth() - 0.06, s.width() - 0.06, 0.07);
        m.shaded(0.9)
                .corners(s.depth() - 0.08, s.width() - 0.08)
                .forEach(leg -> leg.box(0.05, 0.05, s.height() - 0.03));
    }

    private static void sofa(MeshBuilder m, BoxSize s) {
        double inner = s.width() - 0.36;
        int seats = (int) Math.max(1, inner / 0.75);
        m.in(DARK).corners(s.depth() - 0.1, s.width() - 0.1).forEach(foot -> foot.box(0.06, 0.06, 0.06));
        m.at(0, 0, 0.04).shaded(0.85).cushion(s.depth() - 0.02, s.width() - 0.04, 0.26, 0.03);
        m.at(0.1 - s.depth() / 2, 0, 0.2).cushion(0.2, s.width() - 0.1, 0.58, 0.05);
        m.pair(s.width() - 0.18).forEach(arm -> arm.at(0, 0, 0.04).cushion(s.depth(), 0.18, 0.58, 0.06));
        for (MeshBuilder seat : m.shaded(1.12).row(seats, inner)) {
            seat.at(0.09, 0, 0.29).cushion(s.depth() - 0.18, inner / seats, SEAT - 0.29, 0.04);
            seat.at(0.26 - s.depth() / 2, 0, SEAT - 0.02).tilted(-10).cushion(0.17, inner / seats, 0.42, 0.07);
        }
    }

    private static void cupboard(MeshBuilder m, BoxSize s) {
        carcass(m, s);
        int count = (int) Math.max(2, Math.round(s.width() / 0.55));
        double width = s.width() / count - 0.015;
        for (MeshBuilder door : m.at(s.depth() / 2 - 0.02, 0, 0.07).row(count, s.width())) {
            door.box(0.016, width, s.height() - 0.105);
            door.at(0.012, width / 2 - 0.05, 0.5 * s.height()).in(STEEL).box(0.016, 0.016, 0.13);
        }
    }

    private static void drawers(MeshBuilder m, BoxSize s) {
        carcass(m, s);
        int count = (int) Math.round(s.height() / 0.26);
        double pitch = (s.height() - 0.095) / count;
        for (int i = 0; i < count; i++) {
            MeshBuilder drawer = m.at(s.depth() / 2 - 0.02, 0, 0.07 + i * pitch);
            drawer.box(0.016, s.width() - 0.03, pitch - 0.014);
            drawer.at(0.012, 0, pitch / 2).in(STEEL).box(0.016, 0.13, 0.016);
        }
    }

    private static void carcass(MeshBuilder m, BoxSize s) {
        m.at(-0.015, 0, 0).shaded(0.8).box(s.depth() - 0.03, s.width() - 0.004, s.height() - 0.025);
        m.at(0, 0, s.height() - 0.025).box(s.depth(), s.width(), 0.025);
    }

    private static void counter(MeshBuilder m, BoxSize s) {
        cupboard(m, new BoxSize(s.depth(), s.width(), s.height() - 0.03));
        m.at(0, 0, s.height() - 0.03).in(WORKTOP).box(s.depth(), s.width(), 0.03);
    }

    private static void sink(MeshBuilder m, BoxSize s) {
        double worktop = s.height() - 0.22;
        counter(m, new BoxSize(s.depth(), s.width(), worktop));
        MeshBuilder steel = m.at(0, 0, worktop).in(STEEL);
        steel.at(0.04, 0, 0).stretched(1, 1.4, 1).lathe(0.17, 0, 0.18, 0.04, 0.165, 0.04, 0.13, 0.004, 0, 0.002);
        steel.at(0.06 - s.depth() / 2, 0, 0).tube(0.012, 0, 0, 0, 0.16, 0.04, 0.208, 0.11, 0.208, 0.15, 0.15);
    }

    private static void stove(MeshBuilder m, BoxSize s) {
        m.at(-0.015, 0, 0).box(s.depth() - 0.03, s.width(), s.height() - 0.02);
        m.at(0, 0, s.height() - 0.02).in(DARK).box(s.depth(), s.width(), 0.015);
        m.at(0, 0, s.height() - 0.005).shaded(0.4).corners(0.26, 0.28).forEach(ring -> ring.cylinder(0.09, 0.005));
        MeshBuilder front = m.at(s.depth() / 2 - 0.03, 0, 0).in(DARK);
        front.at(0, 0, 0.2).box(0.016, 0.48, 0.42);
        front.at(0.015, 0, 0.66).box(0.03, 0.48, 0.02);
        front.at(0, 0, 0.79).row(4, 0.5).forEach(knob -> knob.tilted(90).cylinder(0.02, 0.025));
    }

    private static void fridge(MeshBuilder m, BoxSize s) {
        m.at(-0.035, 0, 0).shaded(0.8).box(s.depth() - 0.07, s.width(), s.height());
        MeshBuilder front = m.at(s.depth() / 2 - 0.05, 0, 0);
        front.at(0, 0, 0.01).cushion(0.05, s.width(), 0.62, 0.012);
        front.at(0, 0, 0.645).cushion(0.05, s.width(), s.height() - 0.645, 0.012);
        front.at(0.035, 0.27, 0.3).in(DARK).box(0.025, 0.025, 0.28);
        front.at(0.035, 0.27, 0.72).in(DARK).box(0.025, 0.025, 0.45);
    }

    private static void washer(MeshBuilder m, BoxSize s) {
        m.at(-0.01, 0, 0).cushion(s.depth() - 0.02, s.width(), s.height(), 0.015);
        MeshBuilder front = m.at(s.depth() / 2 - 0.02, 0, 0);
        front.at(0, 0, 0.4).tilted(90).in(STEEL).cylinder(0.21, 0.014);
        front.at(0, 0, 0.4).tilted(90).in(DARK).cylinder(0.16, 0.02);
        front.at(0, 0.13, 0.73).in(DARK).box(0.01, 0.2, 0.05);
    }

    private static void television(MeshBuilder m, BoxSize s) {
        m.box(s.depth(), 0.35, 0.015);
        m.box(0.03, 0.08, 0.1);
        m.at(0, 0, 0.08).box(0.035, s.width(), s.height() - 0.08);
        m.at(0.004, 0, 0.095).in(Material.of(0x39424d)).box(0.035, s.width() - 0.03, s.height() - 0.11);
    }

    /** It holds ring binders, which nobody would take for the books that questions name. */
    private static void bookshelf(MeshBuilder m, BoxSize s) {
        m.at(0.01 - s.depth() / 2, 0, 0).shaded(0.7).box(0.02, s.width() - 0.02, s.height() - 0.01);
        m.pair(s.width() - 0.025).forEach(side -> side.box(s.depth(), 0.025, s.height()));
        for (int shelf = 0; shelf <= 4; shelf++) {
            MeshBuilder board = m.at(0, 0, shelf * (s.height() - 0.03) / 4);
            board.box(s.depth() - 0.004, s.width() - 0.05, 0.03);
            if (shelf < 4) {
                for (MeshBuilder binder :
                        board.at(0, shelf % 2 * 0.34 - 0.17, 0.03).row(5, 0.42)) {
                    binder.in(Material.of(0x8a8478).shade(0.6 + 0.3 * shelf)).box(0.25, 0.075, 0.31);
                    binder.at(0.002, 0, 0.14).in(WHITE).box(0.25, 0.045, 0.13);
                }
            }
        }
    }

    private static void rug(MeshBuilder m, BoxSize s) {
        m.shaded(0.75).with(SurfacePattern.CARPET).box(s.depth(), s.width(), s.height() - 0.002);
        m.with(SurfacePattern.DIAMONDS).box(s.depth() - 0.2, s.width() - 0.2, s.height());
    }

    private static void bed(MeshBuilder m, BoxSize s) {
        MeshBuilder frame = m.in(Material.of(0x8c6c4c).with(SurfacePattern.WOOD));
        frame.box(s.depth() - 0.01, s.width() - 0.01, 0.26);
        frame.at(0.03 - s.depth() / 2, 0, 0).box(0.06, s.width(), s.height());
        m.at(0.02, 0, 0.26).in(WHITE).cushion(s.depth() - 0.1, s.width() - 0.06, 0.23, 0.05);
        m.at(0.3, 0, 0.24).cushion(s.depth() - 0.6, s.width(), MATTRESS - 0.24, 0.06);
        m.at(0.33 - s.depth() / 2, 0, 0.48)
                .in(WHITE)
                .pair(0.72)
                .forEach(pillow -> pillow.cushion(0.42, 0.62, 0.14, 0.068));
    }

    private static void toilet(MeshBuilder m, BoxSize s) {
        m.at(0.09 - s.depth() / 2, 0, 0).cushion(0.18, s.width(), s.height(), 0.03);
        MeshBuilder bowl = m.at(0.085, 0, 0).stretched(1.3, 1, 1);
        bowl.lathe(0.15, 0, 0.12, 0.15, 0.185, 0.36, 0.188, 0.41, 0.125, 0.41, 0.1, 0.28, 0, 0.26);
    }

    private static void tub(MeshBuilder m, BoxSize s) {
        m.box(s.depth() - 0.02, s.width() - 0.02, 0.15);
        m.pair(s.width() - 0.1).forEach(end -> end.cushion(s.depth(), 0.1, s.height(), 0.025));
        m.turned(90).pair(s.depth() - 0.08).forEach(side -> side.cushion(s.width() - 0.02, 0.08, s.height(), 0.025));
    }
}
