package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import io.github.stbench.simulator.rendering.model.ThingModel;
import java.util.List;

/**
 * The look of one building: shops below and windows above, on all four sides and flush with the wall.
 *
 * @param bay the usual distance from one window to the next
 * @param glazed the share of a bay's width that is window
 * @param seed decides each shop's sign and each window's blind
 */
record Facade(Style style, Material wall, Material glass, double bay, double glazed, double storey, int seed)
        implements ThingModel {

    /** Each layer of a facade lies this far before the last. */
    private static final double LAYER = 0.004;

    private static final double SHOP_HEIGHT = 4.4;
    private static final Material BLIND = Material.of(0xb9b6a8);
    private static final Material DOOR = Material.of(0x3a302a);
    private static final List<Integer> GLASS = List.of(0x3d4f5e, 0x46606f, 0x38464d, 0x4d6580);
    private static final List<Integer> SIGNS = List.of(0x29453a, 0x5c2a2e, 0x27384f, 0x303033, 0x8a7440, 0xd8d2c2);

    /** What it is built of, and the windows that go with that. */
    enum Style {
        BRICK(SurfacePattern.BRICKS, 0.42, 1.8, 0xdedad0, 0x96553f, 0xa9805c),
        STONE(SurfacePattern.PAVING, 0.45, 2.0, 0x8c8474, 0xc4b89e, 0xaaa598),
        GLASS(SurfacePattern.PLAIN, 0.92, 2.6, 0x7f8c96, 0x56636e, 0x9aa5ad),
        CONCRETE(SurfacePattern.CONCRETE, 0.8, 1.5, 0x55585c, 0x8e9092, 0xbdbab2),
        STUCCO(SurfacePattern.PLASTER, 0.4, 1.7, 0xeeebe4, 0xdcbf9f, 0xb6c0b4);

        private final SurfacePattern pattern;
        private final double glazed;
        private final double windowHeight;
        private final int trim;
        private final int wall;
        private final int otherWall;

        Style(SurfacePattern pattern, double glazed, double windowHeight, int trim, int wall, int otherWall) {
            this.pattern = pattern;
            this.glazed = glazed;
            this.windowHeight = windowHeight;
            this.trim = trim;
            this.wall = wall;
            this.otherWall = otherWall;
        }
    }

    static Facade draw(SeededRandom random) {
        Style style = random.pick(List.of(Style.values()));
        return new Facade(
                style,
                Material.of(random.chance(0.5) ? style.wall : style.otherWall)
                        .with(style.pattern)
                        .varied(random),
                Material.of(random.pick(GLASS)),
                random.between(2.5, 3.6),
                style.glazed * random.between(0.9, 1.02),
                random.between(3.1, 3.7),
                random.count(0, 1 << 30));
    }

    @Override
    public void build(MeshBuilder m, BoxSize size) {
        m.box(size.depth() - 6 * LAYER, size.width() - 6 * LAYER, size.height());
        SeededRandom random = SeededRandom.of("facade", seed);
        for (int side = 0; side < 4; side++) {
            double out = (side % 2 == 0 ? size.depth() : size.width()) / 2;
            double width = (side % 2 == 0 ? size.width() : size.depth()) - 0.6;
            MeshBuilder face = m.turned(90 * side).at(out - 2 * LAYER, 0, 0);
            int shops = (int) (width / 5.5);
            face.row(shops, width).forEach(shop -> shopfront(shop, width / shops - 0.7, random));
            face.at(0, 0, SHOP_HEIGHT - 0.3).in(Material.of(style.trim)).pane(width + 0.55, 0.3);
            for (double sill = SHOP_HEIGHT + 0.7; sill + storey < size.height(); sill += storey) {
                int bays = (int) (width / bay);
                face.at(0, 0, sill).row(bays, width).forEach(at -> window(at, glazed * width / bays, random));
            }
        }
    }

    private void window(MeshBuilder m, double width, SeededRandom random) {
        double height = style.windowHeight;
        m.at(0, 0, -0.16).in(Material.of(style.trim)).pane(width + 0.2, height + 0.28);
        m.at(LAYER, 0, 0).in(glass.shade(0.7 + 0.2 * random.count(0, 4))).pane(width, height);
        if (random.chance(0.2)) {
            double drawn = height * random.between(0.25, 0.6);
            m.at(2 * LAYER, 0, height - drawn).in(BLIND).pane(width, drawn);
        }
    }

    private void shopfront(MeshBuilder m, double width, SeededRandom random) {
        Material sign = Material.of(random.pick(SIGNS));
        m.in(sign).pane(width, 3.8);
        MeshBuilder front = m.at(LAYER, 0, 0).in(glass.shade(0.7 + 0.2 * random.count(0, 2)));
        List<MeshBuilder> lights = front.row(3, width - 0.2);
        int door = random.count(0, 2);
        for (int i = 0; i < lights.size(); i++) {
            lights.get(i).at(0, 0, 0.7).pane(width / 3 - 0.25, 2.2);
        }
        lights.get(door).at(LAYER, 0, 0).in(DOOR).pane(1.1, 2.4);
        int letters = random.count(4, 7);
        front.at(0, 0, 3.15)
                .in(sign.green() > 0.4 ? DOOR : BLIND)
                .row(letters, 0.45 * letters)
                .forEach(letter -> letter.pane(0.3, random.chance(0.4) ? 0.42 : 0.3));
    }
}
