package io.github.stbench.episodes.drive;

import io.github.stbench.core.stream.Conditions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An agent's name, and the conditions that follow it after an {@code @}, as in {@code sample@field}. */
public record GuideName(String agent, Conditions conditions) {
    private static final Pattern SUFFIX = Pattern.compile("(.+)@(\\p{Alpha}+)", Pattern.DOTALL);

    /** Refuses a word after the {@code @} that names no conditions. */
    public static GuideName of(String typed) {
        Matcher name = SUFFIX.matcher(typed);
        // A command's last word is its own.
        return name.matches() && !typed.startsWith("exec:")
                ? new GuideName(name.group(1), Conditions.named(name.group(2)))
                : new GuideName(typed, Conditions.CLEAN);
    }

    /** Nothing for clean sensors. */
    public String suffix() {
        return conditions == Conditions.CLEAN ? "" : "@" + conditions.word();
    }
}
