package io.github.stbench.core.stream;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import java.util.Map;
import java.util.Optional;

/**
 * Makes the sensors imperfect. Its chance comes from the shift and not the case, so cases that overlap agree, and {@code field}
 * is exactly its two parts.
 */
public enum Conditions implements StreamWrapper, LowerCaseEnum {
    CLEAN,
    CAMERA,
    LOCALISATION,
    FIELD;

    public static final String NAME = "conditions";

    static final StreamOption OPTION = new StreamOption(
            NAME,
            "KIND",
            "clean, the default; camera; localisation; or field, which is both. eval also takes all, and compares them.",
            typed -> Optional.<StreamWrapper>of(named(typed)).filter(conditions -> conditions != CLEAN));

    public static Conditions of(NonDefaultStreamSettings settings) {
        return settings.isChanged(NAME) ? named(settings.get(NAME)) : CLEAN;
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(NAME, word());
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        Case source = inner.source();
        return inner.mapFrames(
                new ImperfectSensors(
                        source.info().shiftId(),
                        source.window().k0(),
                        source.timeline().times()::get,
                        inner.frames(),
                        this)::sense);
    }

    boolean spoilsPictures() {
        return this == CAMERA || this == FIELD;
    }

    public boolean spoilsPoses() {
        return this == LOCALISATION || this == FIELD;
    }

    public static Conditions named(String typed) {
        return OptionValueParser.pick(
                "conditions value", typed.replaceFirst("(?i)localiz", "localis"), Conditions.class);
    }
}
