package io.github.stbench.llm.scripted;

import java.util.Map;

/** What the scripted model does with one request. */
public sealed interface Move {
    Move PULL = new Call("next_frame", "{}");
    Move STOP = new Say("That is all.");

    /** Ends the turn. */
    record Say(String text) implements Move {}

    /** Calls one of our tools. */
    record Call(String server, String tool, String arguments) implements Move {
        public Call(String tool, String arguments) {
            this("stbench", tool, arguments);
        }
    }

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

    /** Any reply at all. */
    record Raw(int status, Map<String, String> headers, String body) implements Move {
        /** A chat completion, from its parts as JSON. */
        public static Raw chat(String message, String finishReason, long tokensIn, long tokensOut) {
            return new Raw(200, Map.of(), """
            {"choices": [{"index": 0, "finish_reason": "%s", "message": {"role": "assistant", %s}}],
             "usage": {"prompt_tokens": %d, "completion_tokens": %d}}""".formatted(finishReason, message, tokensIn, tokensOut));
        }

        public Raw with(String keys) {
            return new Raw(status, headers, "{" + keys + ", " + body.substring(1));
        }
    }

    /** Never replies. */
    record Hang() implements Move {}
}
