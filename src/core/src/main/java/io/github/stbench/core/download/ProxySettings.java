package io.github.stbench.core.download;

import io.github.stbench.core.BadInputException;
import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Honours {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY}, which the JDK ignores; else the JVM's own settings. */
record ProxySettings(Map<String, String> environment) {

    HttpURLConnection open(URI uri) throws IOException {
        String name = uri.getScheme() + "_proxy";
        Optional<URI> chosen =
                variable(name).map(text -> address(name, text.contains("://") ? text : "http://" + text));
        if (chosen.isEmpty() || bypasses(uri.getHost())) {
            return (HttpURLConnection) uri.toURL().openConnection();
        }
        URI proxy = chosen.get();
        InetSocketAddress socket =
                InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort());
        HttpURLConnection connection =
                (HttpURLConnection) uri.toURL().openConnection(new Proxy(Proxy.Type.HTTP, socket));
        if (proxy.getUserInfo() != null) {
            connection.setAuthenticator(login(proxy.getUserInfo()));
        }
        return connection;
    }

    /** The value is left out of the message, since it may hold a password. */
    static URI address(String variable, String text) {
        try {
            URI uri = new URI(text);
            if (uri.getHost() != null && Set.of("http", "https").contains(String.valueOf(uri.getScheme()))) {
                return uri;
            }
        } catch (URISyntaxException malformed) {
            // Refused below.
        }
        throw new BadInputException(variable.toUpperCase(Locale.ROOT) + " must be an http:// or https:// address");
    }

    private boolean bypasses(String host) {
        return variable("no_proxy").stream()
                .flatMap(list -> Arrays.stream(list.toLowerCase(Locale.ROOT).split("[,\\s]+", -1)))
                .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals("*") || ("." + host.toLowerCase(Locale.ROOT)).endsWith("." + entry));
    }

    private Optional<String> variable(String name) {
        return HubToken.value(environment, name).or(() -> HubToken.value(environment, name.toUpperCase(Locale.ROOT)));
    }

    private static Authenticator login(String userInfo) {
        String[] userAndPassword = (userInfo.contains(":") ? userInfo : userInfo + ":").split(":", 2);
        return new Authenticator() {
            @Override
            protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                return getRequestorType() == RequestorType.PROXY
                        ? new PasswordAuthentication(userAndPassword[0], userAndPassword[1].toCharArray())
                        : null;
            }
        };
    }
}
