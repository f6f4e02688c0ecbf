package io.github.stbench.core.system;

/** Something that can be benchmarked. Making one does no work; {@link #launch} does. */
public interface SystemUnderTest {

    /** How results name it. */
    String name();

    /** What keeps it from the golds: {@code none}, or the name of a sandbox. */
    String sandbox();

    /** Sets up what the cases of one run share. */
    Launched launch() throws Exception;

    /** A system that is ready for cases, several at once if need be. */
    interface Launched {
        /** A fresh instance, for one case. */
        Session open() throws Exception;

        void close() throws Exception;
    }
}
