package io.github.stbench.episodes.play;

/**
 * One field of a request.
 *
 * @param positional whether the {@code robo} command takes it as plain words, rather than as an option
 */
public record RequestParameter(String name, Type type, boolean positional, boolean required, String doc) {
    /** The JSON value it takes. */
    public enum Type {
        FLAG,
        INTEGER,
        NUMBER,
        NUMBERS,
        TEXT
    }

    static RequestParameter argument(String name, Type type, String doc) {
        return new RequestParameter(name, type, true, true, doc);
    }

    static RequestParameter option(String name, Type type, String doc) {
        return new RequestParameter(name, type, false, false, doc);
    }
}
