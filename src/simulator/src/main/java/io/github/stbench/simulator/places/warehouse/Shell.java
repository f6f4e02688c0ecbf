package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Pattern;

/** Builds a hall's floor, walls and roof, and walls off its store. */
record Shell(Hall hall, Decor decor, FitOut fitOut) {
    private static final double WALL = Fittings.WALL.size().depth();
    private static final double DOORWAY = 1.5;
    private static final double DOORWAY_HEIGHT = 2.4;
    private static final double GIRDER_SPACING = 4;

    void build() {
        Rect slab = hall.outline().grown(WALL);
        fitOut.cover(atHeight(slab, -Fittings.FLOOR.size().height()), Fittings.FLOOR, decor.floor());
        for (Rect.Side side : hall.outline().sides()) {
            wall(side.middle().moved(-WALL / 2, 0), side.length() + 2 * WALL);
        }
        encloseStore();
        roof(slab);
        fitOut.keepClear().add(hall.gangway());
        fitOut.cover(hall.gangway(), Fittings.GANGWAY, decor.lines());
    }

    /** The doorway is in the corner by the racks, so that little of the store shows from the dock. */
    private void encloseStore() {
        Rect store = hall.store().area();
        double racksSide =
                Math.signum(store.centre().toLocal(hall.outline().centre().at()).y());
        wall(store.centre().moved(0, racksSide * (store.width() - WALL) / 2).turned(90), store.depth());
        Pose front = store.centre().moved((WALL - store.depth()) / 2, 0);
        wall(front.moved(0, -racksSide * (DOORWAY + WALL) / 2), store.width() - DOORWAY - WALL);
        Pose doorway = front.moved(0, racksSide * ((store.width() - DOORWAY) / 2 - WALL));
        Size lintel = new Size(WALL, DOORWAY, hall.height() - DOORWAY_HEIGHT);
        fitOut.add(Fittings.LINTEL, lintel, decor.walls(), doorway.atHeight(DOORWAY_HEIGHT));
        fitOut.keepClear().add(hall.wayFrom(doorway.at()));
    }

    private void wall(Pose middle, double length) {
        Size plinth = Fittings.PLINTH.size().withWidth(length);
        fitOut.add(Fittings.PLINTH, plinth, decor.trim().with(Pattern.CONCRETE), middle);
        fitOut.add(
                Fittings.WALL,
                new Size(WALL, length, hall.height() - plinth.height()),
                decor.walls(),
                middle.atHeight(plinth.height()));
    }

    private void roof(Rect slab) {
        fitOut.cover(atHeight(slab, hall.height()), Fittings.CEILING, Material.WHITE.with(Pattern.CORRUGATED));
        Size girder = Fittings.GIRDER.size().withWidth(hall.outline().width());
        int spans = (int) (slab.depth() / GIRDER_SPACING);
        for (int i = 1; i < spans; i++) {
            Pose middle = slab.centre().moved(slab.depth() * ((double) i / spans - 0.5), 0);
            fitOut.add(Fittings.GIRDER, girder, decor.trim(), middle.atHeight(hall.height() - girder.height()));
        }
        for (Pose lamp : hall.lamps()) {
            fitOut.add(
                    Fittings.LAMP,
                    Material.STEEL,
                    lamp.atHeight(hall.height() - Fittings.LAMP.size().height()));
        }
    }

    private static Rect atHeight(Rect area, double z) {
        return new Rect(area.centre().atHeight(z), area.depth(), area.width());
    }
}
