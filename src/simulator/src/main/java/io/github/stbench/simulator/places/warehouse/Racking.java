package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Station;
import io.github.stbench.simulator.places.Support;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Pattern;
import java.util.ArrayList;
import java.util.List;

/** Lines each aisle with racks, fills most of their levels with cartons, and sets some bays aside for picking. */
record Racking(Hall hall, Decor decor, FitOut fitOut, Dice dice) {
    private static final Size BAY = Equipment.RACK.size();
    private static final int PICK_FACES_AN_AISLE = 3;

    /** The share of bays that hold cartons, at each of {@link Equipment#RACK_LEVELS}. */
    private static final List<Double> STOCKED = List.of(0.5, 0.7, 0.85);

    private static final Material CARTON = Material.of(0xb48c5c).with(Pattern.CARDBOARD);

    void build() {
        for (int i = 0; i < hall.aisles().size(); i++) {
            line(hall.aisles().get(i), i + 1);
        }
    }

    private void line(Region aisle, int number) {
        Rect floor = aisle.area();
        int bays = (int) Math.round(floor.depth() / BAY.width());
        List<Placement> racks = new ArrayList<>();
        for (int bay = 0; bay < bays; bay++) {
            for (int side : List.of(1, -1)) {
                Pose pose = floor.centre()
                        .moved((bay + 0.5) * BAY.width() - floor.depth() / 2, side * (floor.width() + BAY.depth()) / 2)
                        .turned(-90.0 * side);
                racks.add(fitOut.add(Equipment.RACK, decor.uprights(), pose));
            }
        }
        racks.forEach(rack -> fill(rack, aisle));
        fitOut.keepClear()
                .add(hall.wayFrom(floor.centre().moved(floor.depth() / 2, 0).at()));
        fitOut.cover(new Rect(floor.centre(), floor.depth(), floor.width() - 0.2), Fittings.AISLE_LINES, decor.lines());
        // Not the last pair, where a dead end would leave no room to turn.
        dice.shuffled(racks.subList(0, racks.size() - 2)).stream()
                .limit(PICK_FACES_AN_AISLE)
                .forEach(rack -> pickFace(rack, floor, number));
    }

    private void fill(Placement rack, Region aisle) {
        for (int level = 0; level < STOCKED.size(); level++) {
            Pose deck = rack.pose().moved(0.02, 0).atHeight(Equipment.RACK_LEVELS.get(level));
            Rect area = new Rect(deck, BAY.depth() - 0.05, BAY.width() - 0.2);
            if (dice.chance(STOCKED.get(level))) {
                Size size = new Size(0.9, dice.between(2, area.width()), dice.between(0.75, 1.1));
                fitOut.add(Equipment.STOCK, size, CARTON.varied(dice), deck);
            } else if (level < 2) {
                fitOut.supports().add(new Support(rack, area, aisle));
            }
        }
    }

    private void pickFace(Placement rack, Rect aisle, int number) {
        Pose face = Docking.face(rack);
        fitOut.stations()
                .add(new Station(
                        "rack in aisle " + number,
                        rack,
                        Docking.alongside(rack, aisle.centre().forward())));
        fitOut.keepClear().add(Rect.ahead(face, 0, aisle.width() / 2, BAY.width() + 0.4));
    }
}
