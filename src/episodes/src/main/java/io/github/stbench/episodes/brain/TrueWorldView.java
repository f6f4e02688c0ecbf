package io.github.stbench.episodes.brain;

import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.world.WorldState;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.simulator.places.PosedThing;
import java.util.List;

/** The world as it really is now, for reference brains. It offers no way to change it. */
public final class TrueWorldView {
    private final Episode episode;

    public TrueWorldView(Episode episode) {
        this.episode = episode;
    }

    public EpisodeTask task() {
        return episode.task();
    }

    public WorldState state() {
        return episode.state();
    }

    public CameraView view() {
        return episode.camera().view(state());
    }

    public DepthMap depth() {
        return episode.camera().depth(state());
    }

    public List<PosedThing> thingsInSight() {
        return episode.camera().thingsInSight(state());
    }
}
