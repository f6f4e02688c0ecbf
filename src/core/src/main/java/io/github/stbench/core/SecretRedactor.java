package io.github.stbench.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps keys out of all that stbench writes or prints, since results get published. It knows the values of variables and
 * system properties with a secret's name, what {@link SecretPatterns} finds in any text, and what that has found in a command.
 */
public final class SecretRedactor {
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)(.*[_.-]KEY|.*APIKEY|.*TOKEN|.*SECRET|.*PASSWORD|.*PASSWD|.*PASSPHRASE|.*[_.-](PAT|PASS|PWD|AUTH))(_\\d+)?");

    /** As in {@code SORT_KEY=answer_class} or {@code CACHE_KEY=<fingerprint>}, which results must be able to hold. */
    private static final Pattern LOOKUP_KEY =
            Pattern.compile("(?i:(?!.*(API|SECRET|ACCESS)).*KEY)=([a-z_]+|[0-9a-f]{16})");

    /** A shorter value is a placeholder or a switch, and would match ordinary words, unless it mixes letters and digits. */
    private static final int SHORTEST = 12;

    private static final Pattern SHORT_BUT_MIXED = Pattern.compile("(?=.*\\d)(?=.*\\p{Alpha}).{8,}");
    private static final SecretRedactor OF_THIS_PROCESS = ofThisProcess();

    /** What stands for each value. The longest comes first, since it may hold another. */
    private final Map<String, String> known =
            new ConcurrentSkipListMap<>(comparingInt(String::length).reversed().thenComparing(naturalOrder()));

    SecretRedactor(Map<String, String> variables) {
        new TreeMap<>(variables).forEach((name, value) -> {
            if (SECRET_NAME.matcher(name).matches()
                    && !LOOKUP_KEY.matcher(name + "=" + value).matches()) {
                // A key of several lines is printed line by line.
                Stream.concat(Stream.of(value), value.lines()).forEach(part -> remember(part.strip(), "$" + name));
            }
        });
        variables.values().forEach(this::learnFrom);
    }

    /** The text with each secret replaced by the name of its variable, or else by a mark. JSON stays well formed. */
    public static String hide(String text) {
        return OF_THIS_PROCESS.hideIn(text);
    }

    /**
     * For a command, an address or a setting that tells one agent from another. Each secret becomes a mark that differs with
     * its value, and is from then on hidden wherever it is quoted.
     */
    public static String hideTyped(String typed) {
        return OF_THIS_PROCESS.hideTypedIn(typed);
    }

    String hideIn(String text) {
        String hidden = text;
        for (Map.Entry<String, String> secret : known.entrySet()) {
            hidden = hidden.replace(secret.getKey(), secret.getValue());
        }
        return SecretPatterns.replace(hidden, SecretRedactor::mark);
    }

    String hideTypedIn(String typed) {
        learnFrom(typed);
        String hidden = SecretPatterns.replace(typed, SecretRedactor::mark);
        for (String secret : known.keySet()) {
            hidden = hidden.replace(secret, mark(secret));
        }
        return hidden;
    }

    private void learnFrom(String text) {
        SecretPatterns.replace(text, secret -> {
            remember(secret, mark(secret));
            return mark(secret);
        });
    }

    private void remember(String secret, String standIn) {
        if (secret.length() >= SHORTEST || SHORT_BUT_MIXED.matcher(secret).matches()) {
            String inJson = new String(JsonStringEncoder.getInstance().quoteAsString(secret));
            Stream.of(secret, inJson, URLEncoder.encode(secret, UTF_8))
                    .forEach(form -> known.putIfAbsent(form, standIn));
        }
    }

    /** Twelve bits of a hash: enough to notice another value, and too few to confirm a guess. */
    private static String mark(String secret) {
        return "[hidden-" + Sha256.hex(secret).substring(0, 3) + "]";
    }

    private static SecretRedactor ofThisProcess() {
        Map<String, String> variables = new HashMap<>(System.getenv());
        System.getProperties().stringPropertyNames().forEach(name -> variables.put(name, System.getProperty(name, "")));
        return new SecretRedactor(variables);
    }
}
