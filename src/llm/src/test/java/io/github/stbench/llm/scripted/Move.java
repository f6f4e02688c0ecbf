package io.github.stbench.llm.scripted;

/** What the scripted model does with one request. */
public sealed interface Move {
    Move PULL = new Call("next_frame", "{}");
    Move STOP = new Say("That is all.");

    /** Ends the turn. */
    record Say(String text) implements Move {}

    /** Calls one of our tools. */
    record Call(String tool, String arguments) implements Move {}

    /** Calls for a shell command, as a tool of the client's own. */
    record Shell(String command) implements Move {}

    /** Searches the web, as a tool of the vendor's. */
    record Search() implements Move {}

    record Refuse(int status, String code, String message) implements Move {
        public static final Refuse UNAUTHORIZED = new Refuse(401, "authentication_error", "Invalid API key");
        public static final Refuse RATE_LIMITED = new Refuse(429, "rate_limit_error", "Rate limit exceeded");
        public static final Refuse TOO_LONG =
                new Refuse(400, "context_length_exceeded", "prompt is too long: it exceeds the context window");
    }

    /** Never replies. */
    record Hang() implements Move {}
}
