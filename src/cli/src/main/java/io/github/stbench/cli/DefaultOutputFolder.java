package io.github.stbench.cli;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.SecretRedactor;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import java.nio.file.Path;

/** Where results go without {@code --out}, named as the Python tool names it. */
final class DefaultOutputFolder {
    /** A file system takes 255 characters, and a command may be longer. */
    private static final int LONGEST_NAME = 150;

    private DefaultOutputFolder() {}

    static Path of(String typed, String rest) {
        String agent = SecretRedactor.hideTyped(typed);
        String safe = safe(agent);
        if (safe.length() > LONGEST_NAME) {
            String hash = "_" + Sha256.hex(agent).substring(0, 8);
            safe = safe.substring(0, LONGEST_NAME - hash.length()) + hash;
        }
        return Path.of("runs", safe + "-" + rest);
    }

    /** The changed settings, so that runs which differ in one get different folders. */
    static String suffix(NonDefaultStreamSettings settings) {
        return settings.names().stream()
                .filter(settings::isChanged)
                .map(name -> switch (name) {
                    case NonDefaultStreamSettings.CHANNEL, NonDefaultStreamSettings.BRIEF -> settings.get(name);
                    case NonDefaultStreamSettings.TEXT_ONLY -> name;
                    default -> name + "-" + settings.get(name);
                })
                .map(part -> "-" + safe(part))
                .collect(joining());
    }

    /** For {@code eval}, which names the channel even at its default. */
    static String channelAndSuffix(NonDefaultStreamSettings settings) {
        return settings.isChanged(NonDefaultStreamSettings.CHANNEL)
                ? suffix(settings).substring(1)
                : settings.get(NonDefaultStreamSettings.CHANNEL) + suffix(settings);
    }

    private static String safe(String text) {
        return text.replaceAll("[^A-Za-z0-9._-]", "_");
    }
}
