package io.github.stbench.core.testengine;

import java.util.List;

/**
 * A test that stands for a bad configuration, or for a name that selects nothing. Throwing from discovery would hide the
 * cause, and an empty class would be a green build.
 */
public final class ConfigurationErrorNode extends ClassChildNode {
    static final String SEGMENT = "problem";
    public static final String CONFIGURATION = "configuration";

    private final Throwable cause;

    ConfigurationErrorNode(TestClassNode owner, String name, Throwable cause) {
        super(owner, owner.getUniqueId().append(SEGMENT, name), name, name, List.of());
        this.cause = cause;
    }

    public Throwable cause() {
        return cause;
    }
}
