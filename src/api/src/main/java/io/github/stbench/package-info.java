/**
 * What an agent is written against. Start at {@link io.github.stbench.Agent}.
 *
 * <h2>Coordinates</h2>
 *
 * <ul>
 *   <li>Lengths are metres and angles are degrees.
 *   <li>The <b>map</b> has x east, y north and z up; the floor is z = 0. Yaw runs counter-clockwise from +x, and pitch
 *       is positive upward.
 *   <li>An <b>offset</b> is measured along the floor from the point under the camera: ahead along the robot's heading,
 *       and to its left.
 *   <li>In the <b>image</b>, u runs right and v down from the top left corner. The centre of the first pixel is (0.5,
 *       0.5).
 * </ul>
 *
 * <p>{@link io.github.stbench.Camera} converts between the three.
 */
@NullMarked
package io.github.stbench;

import org.jspecify.annotations.NullMarked;
