package io.github.stbench.simulator.places;

import io.github.stbench.simulator.rendering.model.Material;

/** How a place is lit at some hour. The tints are what a camera's white balance leaves of the light's colour. */
public enum LightingPreset {
    DAYLIGHT(0.72f, 1.6f),
    DUSK(0.36f, 0.8f),
    LAMPLIGHT(0.28f, 2.0f);

    private final float ambient;
    private final float lampGlow;

    LightingPreset(float ambient, float lampGlow) {
        this.ambient = ambient;
        this.lampGlow = lampGlow;
    }

    /** The light that reaches everything. */
    public float ambient() {
        return ambient;
    }

    /** The strength of each lamp. */
    public float lampGlow() {
        return lampGlow;
    }

    /** The colour that a material shows in this light. */
    public Material lit(Material material) {
        boolean isWindow = material.finish() == Material.Finish.WINDOW;
        return switch (this) {
            case DAYLIGHT -> material;
            case DUSK -> isWindow ? material.tinted(0.3, 0.24, 0.36) : material.tinted(0.92, 0.97, 1.1);
            case LAMPLIGHT -> isWindow ? material.tinted(0.012, 0.014, 0.03) : material.tinted(1.1, 0.98, 0.8);
        };
    }
}
