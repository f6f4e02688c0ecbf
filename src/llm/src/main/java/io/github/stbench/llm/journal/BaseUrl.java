package io.github.stbench.llm.journal;

import io.github.stbench.core.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/** The address of a model server, as a user gave it. */
public record BaseUrl(URI uri) {
    private static final Pattern THIS_MACHINE = Pattern.compile("(?i)localhost|127(\\.\\d+){3}|\\[::1]");

    public static BaseUrl parse(String typed) {
        try {
            URI uri = new URI(typed.strip().replaceFirst("/+$", ""));
            if (uri.getHost() != null
                    && uri.getUserInfo() == null
                    && String.valueOf(uri.getScheme()).matches("(?i)https?")) {
                return new BaseUrl(uri);
            }
        } catch (URISyntaxException e) {
            // Refused below, without the address: it may hold a password.
        }
        throw new BadInputException(
                "a base URL is written like http://localhost:11434/v1, with http or https and without a password");
    }

    public boolean isLocal() {
        return THIS_MACHINE.matcher(uri.getHost()).matches();
    }

    @Override
    public String toString() {
        return uri.toString();
    }
}
