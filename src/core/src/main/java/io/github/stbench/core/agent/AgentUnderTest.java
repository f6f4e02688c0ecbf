package io.github.stbench.core.agent;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.stream.StreamWrappers;
import java.util.Map;
import java.util.Optional;

/** An agent of any kind. Making one does no work; {@link #launch} does. */
public interface AgentUnderTest {

    /** What kind of thing answers, as far as the runner has to know. */
    enum Hosting {
        /** A user's Java class, in this JVM. */
        IN_PROCESS,
        /** A user's program. */
        EXTERNAL,
        /** A {@link LanguageModelAgent}. */
        LANGUAGE_MODEL,
        BUILT_IN,
        /** Stored answers, which say nothing about latency. */
        RECORDING
    }

    /** How results name it. */
    String name();

    Hosting kind();

    /** Its sandbox: {@code none}, {@code in-process} for our own, or the name of a sandbox. */
    String sandbox();

    /** A hash of its code, so that an edited agent never inherits scores. */
    String code();

    /** What else it answers from. That is part of the run's identity too. */
    default AgentDependencyCollector inputs() {
        return AgentDependencyCollector.none();
    }

    /** The options that it was given and that bear on its answers. They are part of the run's identity. */
    default Map<String, String> parameters() {
        return Map.of();
    }

    /** Whether it gets each frame's header without the picture. */
    default boolean textOnly() {
        return false;
    }

    /** Why it cannot be sent this stream, with the cure, as words that follow its name. */
    default Optional<String> refusalOf(StreamWrappers stream) {
        return Optional.empty();
    }

    /**
     * Checks, before anything is run or deleted, that the agent can run here.
     *
     * @throws BadInputException if it cannot
     */
    default void preflight(GoldFolders goldFolders) {}

    /** Sets up what the cases of one run share. */
    Launched launch(GoldFolders goldFolders) throws Exception;

    /** An agent that is ready for cases, several at once if need be. */
    interface Launched {
        /** A fresh instance for a case, which must learn no more of it than its messages tell. */
        AgentSession open(Case played) throws Exception;

        /** Lets it get ready for the next case while one plays. It is not called where the agent's time is being judged. */
        default void allowHeadStart() {}

        default void close() throws Exception {}
    }
}
