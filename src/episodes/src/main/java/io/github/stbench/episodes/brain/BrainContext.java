package io.github.stbench.episodes.brain;

import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.play.RequestDispatcher;
import io.github.stbench.episodes.socket.BrainWorkspace;
import java.nio.file.Path;

/**
 * What a brain's launcher gets for one episode. A user's own brain gets only {@code robo}, or the workspace.
 *
 * @param agentFolder the trial's {@code agent/}, for what the brain prints
 */
public record BrainContext(
        Robo robo, RequestDispatcher dispatcher, BrainWorkspace workspace, Path agentFolder, TrueWorldView truth) {}
