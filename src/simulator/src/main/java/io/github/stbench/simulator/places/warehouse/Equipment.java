package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.things.Role.FIXED;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;
import static io.github.stbench.simulator.rendering.model.Material.WHITE;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Modeller;
import io.github.stbench.simulator.rendering.model.Pattern;
import java.util.List;

/** What is bolted to a warehouse's floor. */
public final class Equipment {
    /** One bay, with a solid back. */
    public static final Kind RACK = Kind.of("rack", FIXED, 1.1, 2.7, 3.9, Equipment::rack);

    /** The brown cartons that fill one level of a bay, and never move. */
    public static final Kind STOCK = Kind.of("rack_stock", FIXED, 0.9, 2.4, 1, Equipment::stock);

    public static final Kind PACKING_TABLE = Kind.of("packing_table", FIXED, 0.8, 2, 0.9, Equipment::table);
    public static final Kind TOTE_SHELVES = Kind.of("tote_shelves", FIXED, 0.6, 2, 2, Equipment::shelves);

    static final Kind CHARGER = Kind.of("charger", FIXED, 0.12, 0.6, 0.3, Equipment::charger);
    static final Kind PARTITION = Kind.of("partition", FIXED, 0.1, 3, 2.2, Equipment::partition);

    static final List<Double> RACK_LEVELS = List.of(0.0, 1.3, 2.6);
    static final List<Double> SHELF_LEVELS = List.of(0.5, 1.1, 1.7);
    static final double TABLE_TOP = 0.9;

    private static final Material BEAM = Material.of(0xdd6a1c);
    private static final Material BOARD = Material.of(0xc9ad84).with(Pattern.WOOD);
    private static final double POST = 0.07;

    private Equipment() {}

    private static void rack(Modeller m, Size s) {
        double span = s.depth() - POST;
        m.corners(span, s.width() - POST).forEach(post -> post.box(POST, POST, s.height()));
        for (Modeller frame : m.pair(s.width() - POST)) {
            for (int brace = 0; brace < 3; brace++) {
                frame.turned(180.0 * brace)
                        .at(-span / 2, 0, 0.25 + 1.1 * brace)
                        .tilted(45)
                        .box(0.04, 0.03, span * Math.sqrt(2));
            }
        }
        m.at(0.01 - s.depth() / 2, 0, 0).in(STEEL.with(Pattern.CORRUGATED)).box(0.02, s.width(), s.height());
        for (double level : RACK_LEVELS.subList(1, RACK_LEVELS.size())) {
            m.at(span / 2, 0, level - 0.12).in(BEAM).box(0.06, s.width() - 2 * POST, 0.12);
            m.at(0, 0, level - 0.03).in(STEEL).box(span - 0.06, s.width() - 2 * POST, 0.03);
        }
    }

    /** Stacks of one to three cartons. The size seeds them, so no two levels look the same. */
    private static void stock(Modeller m, Size s) {
        Dice dice = Dice.of("stock", Math.round(1e6 * s.width()));
        int stacks = 3;
        for (Modeller stack : m.row(stacks, s.width())) {
            int cartons = dice.count(2, 3);
            double height = s.height() / cartons;
            for (int tier = dice.chance(0.3) ? cartons - 2 : cartons - 1; tier >= 0; tier--) {
                double depth = s.depth() - dice.between(0.01, 0.12);
                Modeller carton = stack.at(0, dice.around(0.02), tier * height).shaded(dice.between(0.75, 1.15));
                carton.box(depth, s.width() / stacks - 0.06, height - 0.012);
                carton.at(depth / 2 + 0.002, dice.around(0.15), 0.3 * height)
                        .in(WHITE)
                        .pane(0.14, 0.09);
            }
        }
    }

    private static void table(Modeller m, Size s) {
        m.at(0, 0, s.height() - 0.05).in(BOARD).box(s.depth(), s.width(), 0.05);
        m.at(0, 0, s.height() - 0.13).box(s.depth() - 0.04, s.width() - 0.04, 0.08);
        m.corners(s.depth() - 0.1, s.width() - 0.1).forEach(leg -> leg.box(0.06, 0.06, s.height() - 0.13));
        m.at(0, 0, 0.16).box(s.depth() - 0.06, s.width() - 0.06, 0.04);
        Modeller paperRoll = m.at(-0.15, -0.6, 0.56).turned(90).tilted(90);
        paperRoll.in(Material.of(0xc4a577)).cylinder(0.11, 1.2);
        paperRoll.at(0, 0, -0.35).in(STEEL).cylinder(0.015, 1.9);
    }

    private static void shelves(Modeller m, Size s) {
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

    private static void charger(Modeller m, Size s) {
        m.in(DARK).box(s.depth() - 0.02, s.width(), s.height());
        m.at(0, 0, 0.06).pair(0.2).forEach(contact -> contact.in(STEEL).box(s.depth(), 0.1, 0.06));
        m.at(0, 0, 0.24).in(Material.of(0x58e07c).glowing()).box(s.depth() - 0.01, 0.3, 0.02);
    }

    private static void partition(Modeller m, Size s) {
        int panels = (int) Math.round(s.width() / 1.1);
        m.box(0.04, s.width(), s.height());
        for (Modeller panel : m.row(panels, s.width())) {
            panel.at(0, 0, 0.15)
                    .shaded(1.9)
                    .with(Pattern.CORRUGATED)
                    .box(s.depth(), s.width() / panels - 0.1, s.height() - 0.25);
        }
    }
}
