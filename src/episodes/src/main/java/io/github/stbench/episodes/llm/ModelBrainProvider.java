package io.github.stbench.episodes.llm;

import io.github.stbench.episodes.brain.BrainProvider;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.llm.client.VendorClient;
import java.util.Optional;

public final class ModelBrainProvider implements BrainProvider {

    @Override
    public String form() {
        return VendorClient.FORMS;
    }

    @Override
    public Optional<BrainUnderTest> resolve(BrainSpec spec, ClassLoader loader) {
        return VendorClient.named(spec.text(), spec.model()).map(client -> new ModelBrain(spec.text(), client));
    }
}
