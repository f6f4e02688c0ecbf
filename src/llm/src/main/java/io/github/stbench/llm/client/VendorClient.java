package io.github.stbench.llm.client;

import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.llm.journal.JournalRecorder;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;

/** A vendor's command-line program, which runs a model on the user's own login. */
public interface VendorClient {
    String FORMS = "claude:MODEL, codex:MODEL";

    /**
     * The client that a text such as {@code claude:sonnet} names, if it has such a form. Nothing is started.
     *
     * @throws BadInputException if the model or an option is wrong
     */
    static Optional<VendorClient> named(String text, ModelOptions options) {
        String[] parts = text.split(":", 2);
        if (parts.length < 2) {
            return Optional.empty();
        }
        return switch (parts[0].toLowerCase(Locale.ROOT)) {
            case ClaudeCodeClient.PROGRAM -> Optional.of(ClaudeCodeClient.of(parts[1].strip(), options));
            case CodexClient.PROGRAM -> Optional.of(CodexClient.of(parts[1].strip(), options));
            default -> Optional.empty();
        };
    }

    String program();

    String model();

    /** The server that an option or the client's own variable names in place of the vendor's. */
    default Optional<String> server() {
        return Optional.empty();
    }

    String effort();

    /** The tokens at which it is to summarise its conversation. */
    Optional<Integer> compactAt();

    /**
     * Finds the program and checks that it can run the model, without calling the model.
     *
     * @throws BadInputException if it cannot
     */
    Installed locate();

    interface Installed {
        String version();

        ModelClientSession converse(ClientBriefing briefing, JournalRecorder recorder) throws IOException;
    }
}
