/** Reads ROS bags and MCAP files, through the rosbags Python library. */
@NullMarked
package io.github.stbench.importer.source.bag;

import org.jspecify.annotations.NullMarked;
