package io.github.stbench.cli;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.SystemUnderTest;
import java.nio.file.Path;

/** Where results go without {@code --out}, named as the Python tool names it. */
final class DefaultFolder {
    /** A file system takes 255 characters, and a command may be longer. */
    private static final int LONGEST_SYSTEM = 150;

    private DefaultFolder() {}

    static Path of(String system, String rest) {
        String safe = system.replaceAll("[^A-Za-z0-9._-]", "_");
        if (safe.length() > LONGEST_SYSTEM) {
            String hash = "_" + Sha256.hex(system).substring(0, 8);
            safe = safe.substring(0, LONGEST_SYSTEM - hash.length()) + hash;
        }
        return Path.of("runs", safe + "-" + rest);
    }

    static String textOnlySuffix(SystemUnderTest system) {
        return system instanceof LanguageModel model && model.options().textOnly() ? "-text-only" : "";
    }
}
