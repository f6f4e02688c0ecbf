package io.github.stbench.junit.tree;

import java.util.regex.Pattern;

/** A name in which {@code *} stands for any characters and {@code ?} for one. */
record Glob(String text) {

    boolean matches(String name) {
        return name.matches(Pattern.quote(text).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"));
    }

    boolean isExact() {
        return example().equals(text);
    }

    /** A name that matches. */
    String example() {
        return text.replace("*", "").replace('?', '_');
    }
}
