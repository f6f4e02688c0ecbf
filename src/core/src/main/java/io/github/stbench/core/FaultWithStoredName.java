package io.github.stbench.core;

/** A fault that the results' format has a fixed word for, which statuses show in place of its class. */
public interface FaultWithStoredName {
    String storedName();
}
