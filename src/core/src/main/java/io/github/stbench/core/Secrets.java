package io.github.stbench.core;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Keeps the environment's keys out of results, which get published. Servers and libraries quote them in their errors. */
public final class Secrets {
    private static final Pattern SECRET_NAME = Pattern.compile("(?i).*(_KEY|TOKEN|SECRET|PASSWORD)");

    /** A shorter value is a placeholder or a switch, and would match ordinary words. */
    private static final int SHORTEST = 12;

    private static final Secrets OF_THIS_PROCESS = new Secrets(System.getenv());

    private final Map<String, String> byName = new TreeMap<>();

    Secrets(Map<String, String> environment) {
        environment.forEach((name, value) -> {
            if (value.length() >= SHORTEST && SECRET_NAME.matcher(name).matches()) {
                byName.put(name, value);
            }
        });
    }

    /** The text with each secret replaced by the name of its variable. */
    public static String hide(String text) {
        return OF_THIS_PROCESS.hideIn(text);
    }

    String hideIn(String text) {
        String hidden = text;
        for (Map.Entry<String, String> secret : byName.entrySet()) {
            hidden = hidden.replace(secret.getValue(), "$" + secret.getKey());
        }
        return hidden;
    }
}
