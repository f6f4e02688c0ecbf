package io.github.stbench.core;

import java.util.concurrent.ThreadFactory;

/** Makes threads that never keep the JVM alive, so that an agent which hangs cannot hang the build. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = named(name).newThread(work);
        thread.start();
        return thread;
    }

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
