/**
 * What an agent is written against. Start at {@link io.github.stbench.Agent}.
 *
 * <h2>Coordinates</h2>
 *
 * <ul>
 *   <li>Lengths are metres and angles are degrees.
 *   <li>The <b>map</b> has x east, y north and z up; the floor is z = 0. Yaw runs counter-clockwise from +x, and pitch
 *       is positive upward.
 *   <li>An <b>offset</b> is measured along the floor from the point under the camera: ahead along the camera's heading,
 *       and to its left. That is the robot's heading too, unless the camera is panned.
 *   <li>In the <b>image</b>, u runs right and v down from the top left corner. The centre of the first pixel is (0.5,
 *       0.5).
 * </ul>
 *
 * <p>{@link io.github.stbench.Camera} converts between the three.
 *
 * <h2>Later releases</h2>
 *
 * <p>What compiles against this release keeps working, if it allows for growth in two ways:
 *
 * <ul>
 *   <li>Enums, {@link io.github.stbench.Answer} and {@link io.github.stbench.Query} may gain members. Give a
 *       {@code switch} over one a {@code default}.
 *   <li>The records that describe a robot, task, status or usage may gain components, and then keep their old
 *       constructors. Read them by their accessors, not by record patterns. Geometry, answers and queries never gain any.
 * </ul>
 */
@NullMarked
package io.github.stbench;

import org.jspecify.annotations.NullMarked;
