/** When questions are asked, and what every family of them has in common. */
@NullMarked
package io.github.stbench.simulator.question;

import org.jspecify.annotations.NullMarked;
