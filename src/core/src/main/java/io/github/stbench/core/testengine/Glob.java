package io.github.stbench.core.testengine;

import java.util.regex.Pattern;

/** A name in which {@code *} stands for any characters and {@code ?} for one. */
public record Glob(String text) {

    public boolean matches(String name) {
        return name.matches(Pattern.quote(text).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"));
    }

    public boolean isExact() {
        return example().equals(text);
    }

    public String example() {
        return text.replace("*", "").replace('?', '_');
    }
}
