package io.github.stbench.sample.floor;

import io.github.stbench.Robot;

/**
 * What depends on the size of a robot. Lengths are in metres.
 *
 * @param cell the side of a cell of its map
 * @param sight how far away it trusts what it sees of the floor
 * @param reach how far its map extends
 * @param swath the width of the floor that it knows to be open wherever it has passed
 * @param mistrust in log odds, against a colour that is new. A low robot sees most obstacles above its horizon, and so knows theirs
 * @param flies whether it passes over all that is lower than a house
 */
record RobotSizeSettings(double cell, double sight, double reach, double swath, double mistrust, boolean flies) {
    private static final double KNEE = 0.5;

    static RobotSizeSettings of(Robot robot) {
        return robot.flies()
                ? new RobotSizeSettings(0.5, 32, 100, 5, 0.3, true)
                : new RobotSizeSettings(
                        0.04, 5.5, 6, 0.9 * robot.body().width(), robot.body().height() < KNEE ? 0 : 0.3, false);
    }
}
