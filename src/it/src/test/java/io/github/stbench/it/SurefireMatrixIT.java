package io.github.stbench.it;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** Every build covers the oldest and the newest versions; {@code -Pfull} covers each pair. */
class SurefireMatrixIT {
    private static final String JUNIT_5 = "5.14.5";
    private static final String JUNIT_6 = "6.1.3";

    @Nested
    class Surefire325OnJunit5 extends SurefireBehaviours {
        Surefire325OnJunit5() {
            super("3.2.5", JUNIT_5);
        }
    }

    @Nested
    @Tag("full")
    class Surefire325OnJunit6 extends SurefireBehaviours {
        Surefire325OnJunit6() {
            super("3.2.5", JUNIT_6);
        }
    }

    @Nested
    @Tag("full")
    class Surefire353OnJunit5 extends SurefireBehaviours {
        Surefire353OnJunit5() {
            super("3.5.3", JUNIT_5);
        }
    }

    @Nested
    @Tag("full")
    class Surefire353OnJunit6 extends SurefireBehaviours {
        Surefire353OnJunit6() {
            super("3.5.3", JUNIT_6);
        }
    }

    @Nested
    @Tag("full")
    class Surefire361OnJunit5 extends SurefireBehaviours {
        Surefire361OnJunit5() {
            super("3.6.1", JUNIT_5);
        }
    }

    @Nested
    class Surefire361OnJunit6 extends SurefireBehaviours {
        Surefire361OnJunit6() {
            super("3.6.1", JUNIT_6);
        }
    }
}
