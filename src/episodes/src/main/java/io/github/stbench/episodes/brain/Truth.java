package io.github.stbench.episodes.brain;

import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.world.State;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.camera.View;

/** The world as it really is now, for reference brains. It offers no way to change it. */
public final class Truth {
    private final Episode episode;

    public Truth(Episode episode) {
        this.episode = episode;
    }

    public EpisodeTask task() {
        return episode.task();
    }

    public State state() {
        return episode.state();
    }

    public View view() {
        return episode.optics().view(state());
    }

    public DepthMap depth() {
        return episode.optics().depth(state());
    }
}
