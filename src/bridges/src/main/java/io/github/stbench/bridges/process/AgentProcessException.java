package io.github.stbench.bridges.process;

import io.github.stbench.core.FaultWithStoredName;

public final class AgentProcessException extends Exception implements FaultWithStoredName {
    private final String storedName;

    private AgentProcessException(String storedName, String what) {
        super(what, null, true, false);
        this.storedName = storedName;
    }

    /** It replied, but not with what was asked. */
    static AgentProcessException badReply(String what) {
        return new AgentProcessException("RuntimeError", what);
    }

    /** It exited, or sent a line that is no reply. */
    static AgentProcessException brokenPipe(String what) {
        return new AgentProcessException("TransportError", what);
    }

    @Override
    public String storedName() {
        return storedName;
    }
}
