package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.things.ThingMobility.FIXED;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;
import static io.github.stbench.simulator.rendering.model.Material.WHITE;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;

public final class FixedEquipmentKinds {
    /** One bay, with a solid back. */
    public static final SimulatedKind RACK = SimulatedKind.of("rack", FIXED, 1.1, 2.7, 3.9, FixedEquipmentKinds::rack);

    /** The brown cartons that fill one level of a bay, and never move. */
    public static final SimulatedKind STOCK =
            SimulatedKind.of("rack_stock", FIXED, 0.9, 2.4, 1, FixedEquipmentKinds::stock);

    public static final SimulatedKind PACKING_TABLE =
            SimulatedKind.of("packing_table", FIXED, 0.8, 2, 0.9, FixedEquipmentKinds::table);
    public static final SimulatedKind TOTE_SHELVES =
            SimulatedKind.of("tote_shelves", FIXED, 0.6, 2, 2, FixedEquipmentKinds::shelves);

    static final SimulatedKind CHARGER =
            SimulatedKind.of("charger", FIXED, 0.12, 0.6, 0.3, FixedEquipmentKinds::charger);
    static final SimulatedKind PARTITION =
            SimulatedKind.of("partition", FIXED, 0.1, 3, 2.2, FixedEquipmentKinds::partition);

    static final List<Double> RACK_LEVELS = List.of(0.0, 1.3, 2.6);
    static final List<Double> SHELF_LEVELS = List.of(0.5, 1.1, 1.7);
    static final double TABLE_TOP = 0.9;

    private static final Material BEAM = Material.of(0xdd6a1c);
    private static final Material BOARD = Material.of(0xc9ad84).with(SurfacePattern.WOOD);
    private static final double POST = 0.07;

    private FixedEquipmentKinds() {}

    private static void rack(MeshBuilder m, BoxSize s) {
        double span = s.depth() - POST;
        m.corners(span, s.width() - POST).forEach(post -> post.box(POST, POST, s.height()));
        for (MeshBuilder frame : m.pair(s.width() - POST)) {
            for (int brace = 0; brace < 3; brace++) {
                frame.turned(180.0 * brace)
                        .at(-span / 2, 0, 0.25 + 1.1 * brace)
                        .tilted(45)
                        .box(0.04, 0.03, span * Math.sqrt(2));
            }
        }
        m.at(0.01 - s.depth() / 2, 0, 0)
                .in(STEEL.with(SurfacePattern.CORRUGATED))
                .box(0.02, s.width(), s.height());
        for (double level : RACK_LEVELS.subList(1, RACK_LEVELS.size())) {
            m.at(span / 2, 0, level - 0.12).in(BEAM).box(0.06, s.width() - 2 * POST, 0.12);
            m.at(0, 0, level - 0.03).in(STEEL).box(span - 0.06, s.width() - 2 * POST, 0.03);
        }
    }

    /** Stacks of one to three cartons. The size seeds them, so no two levels look the same. */
    private static void stock(MeshBuilder m, BoxSize s) {
        SeededRandom random = SeededRandom.of("stock", Math.round(1e6 * s.width()));
        int stacks = 3;
        for (MeshBuilder stack : m.row(stacks, s.width())) {
            int cartons = random.count(2, 3);
            double height = s.height() / cartons;
            for (int tier = random.chance(0.3) ? cartons - 2 : cartons - 1; tier >= 0; tier--) {
                double depth = s.depth() - random.between(0.01, 0.12);
                MeshBuilder carton =
                        stack.at(0, random.around(0.02), tier * height).shaded(random.between(0.75, 1.15));
                carton.box(depth, s.width() / stacks - 0.06, height - 0.012);
                carton.at(depth / 2 + 0.002, random.around(0.15), 0.3 * height)
                        .in(WHITE)
                        .pane(0.14, 0.09);
            }
        }
    }

    private static void table(MeshBuilder m, BoxSize s) {
        m.at(0, 0, s.height() - 0.05).in(BOARD).box(s.depth(), s.width(), 0.05);
        m.at(0, 0, s.height() - 0.13).box(s.depth() - 0.04, s.width() - 0.04, 0.08);
        m.corners(s.depth() - 0.1, s.width() - 0.1).forEach(leg -> leg.box(0.06, 0.06, s.height() - 0.13));
        m.at(0, 0, 0.16).box(s.depth() - 0.06, s.width() - 0.06, 0.04);
        MeshBuilder paperRoll = m.at(-0.15, -0.6, 0.56).turned(90).tilted(90);
        paperRoll.in(Material.of(0xc4a577)).cylinder(0.11, 1.2);
        paperRoll.at(0, 0, -0.35).in(STEEL).cylinder(0.015, 1.9);
    }

    private static void shelves(MeshBuilder m, BoxSize s) {
        m.corners(s.depth() - 0.05, s.width() - 0.05).forEach(post -> post.box(0.05, 0.05, s.height()));
        for (double level : SHELF_LEVELS) {
            m.at(0, 0, level - 0.05).box(s.depth() - 0.01, s.width() - 0.01, 0.04);
            m.at(0, 0, level - 0.01).in(BOARD).box(s.depth() - 0.02, s.width() - 0.02, 0.01);
        }
        for (int side : List.of(1, -1)) {
            m.at(0.02 - s.depth() / 2, 0, 0.1)
                    .turned(90.0 * side)
                    .at(-0.9, 0, 0)
                    .tilted(45)
                    .box(0.03, 0.01, 2.55);
        }
    }

    private static void charger(MeshBuilder m, BoxSize s) {
        m.in(DARK).box(s.depth() - 0.02, s.width(), s.height());
        m.at(0, 0, 0.06).pair(0.2).forEach(contact -> contact.in(STEEL).box(s.depth(), 0.1, 0.06));
        m.at(0, 0, 0.24).in(Material.of(0x58e07c).glowing()).box(s.depth() - 0.01, 0.3, 0.02);
    }

    private static void partition(MeshBuilder m, BoxSize s) {
        int panels = (int) Math.round(s.width() / 1.1);
        m.box(0.04, s.width(), s.height());
        for (MeshBuilder panel : m.row(panels, s.width())) {
            panel.at(0, 0, 0.15)
                    .shaded(1.9)
                    .with(SurfacePattern.CORRUGATED)
                    .box(s.depth(), s.width() / panels - 0.1, s.height() - 0.25);
        }
    }
}
