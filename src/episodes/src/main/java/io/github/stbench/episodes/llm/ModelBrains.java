package io.github.stbench.episodes.llm;

import io.github.stbench.episodes.brain.BrainProvider;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.llm.client.Client;
import java.util.Optional;

/** {@code claude:MODEL} and {@code codex:MODEL}. */
public final class ModelBrains implements BrainProvider {

    @Override
    public String form() {
        return Client.FORMS;
    }

    @Override
    public Optional<Contestant> resolve(BrainSpec spec, ClassLoader loader) {
        return Client.named(spec.text(), spec.model()).map(client -> new ModelBrain(spec.text(), client));
    }
}
