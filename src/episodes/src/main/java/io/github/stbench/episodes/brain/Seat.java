package io.github.stbench.episodes.brain;

import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.play.Dispatcher;
import io.github.stbench.episodes.wire.Workspace;
import java.nio.file.Path;

/**
 * What a kind of brain has at hand for one episode. A user's own brain gets only {@code robo}, or the workspace.
 *
 * @param agentFolder the trial's {@code agent/}, for what the brain prints
 */
public record Seat(Robo robo, Dispatcher dispatcher, Workspace workspace, Path agentFolder, Truth truth) {}
