package io.github.stbench.core.download;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.suite.ProgressListener;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** GET requests to the Hub: redirects, rate limits, retries, and a token that never leaves the Hub's own origin. */
final class HubClient {
    private static final Duration STALL = Duration.ofSeconds(60);
    private static final int MAX_REDIRECTS = 8;
    private static final int MAX_TRIES = 4;
    private static final int MAX_RATE_LIMITS = 6;

    /** The Hub counts requests in windows of five minutes. */
    private static final long MAX_WAIT_SECONDS = 310;

    private static final Pattern RESET = Pattern.compile("\\bt=(\\d{1,9})");
    private static final Pattern NEXT_PAGE = Pattern.compile("<([^>]+)>\\s*;\\s*rel=\"?next\"?");

    @SuppressWarnings("ArrayRecordComponent") // handed over once and never compared
    record Page(byte[] body, Optional<URI> next) {}

    /** A failure that is worth retrying. */
    static final class Transient extends IOException {
        Transient(String message) {
            super(message);
        }
    }

    private static final class RateLimited extends IOException {
        final long seconds;

        RateLimited(long seconds) {
            super("the Hub's rate limit is used up");
            this.seconds = seconds;
        }
    }

    @FunctionalInterface
    interface BodyCheck {
        void accept(byte[] body) throws Transient;
    }

    private final URI endpoint;
    private final Map<String, String> environment;
    private final ProxySettings proxies;
    private Optional<HubToken> token = Optional.empty();
    private boolean tokenSought;

    HubClient(Map<String, String> environment) {
        String address = environment.getOrDefault("HF_ENDPOINT", "").strip().replaceAll("/+$", "");
        this.endpoint = ProxySettings.address("HF_ENDPOINT", address.isEmpty() ? "https://huggingface.co" : address);
        this.environment = environment;
        this.proxies = new ProxySettings(environment);
    }

    URI at(String path) {
        return URI.create(endpoint + "/" + path);
    }

    /**
     * Fetches at most one byte more than {@code maxBytes}.
     *
     * @throws BadInputException once retries are used up
     */
    Page get(URI uri, int maxBytes, BodyCheck check, ProgressListener progress) {
        if (HubToken.isOn(environment, "HF_HUB_OFFLINE")) {
            throw refusal(
                    uri,
                    "HF_HUB_OFFLINE is set, and the cache lacks this or holds it damaged; run stbench download without that variable, or name a copy as the data folder");
        }
        int tries = 0;
        int limited = 0;
        while (true) {
            try {
                Page page = follow(uri, maxBytes);
                check.accept(page.body());
                return page;
            } catch (RateLimited e) {
                if (++limited >= MAX_RATE_LIMITS) {
                    throw refusal(
                            uri,
                            e.getMessage()
                                    + "; try again later, or set HF_TOKEN or run hf auth login for a higher one");
                }
                progress.report("waiting for the Hub's rate limit", 0, e.seconds, "seconds");
                pause(Duration.ofSeconds(e.seconds));
            } catch (IOException e) {
                if (++tries >= MAX_TRIES) {
                    throw refusal(uri, Text.describe(e) + "; check the network, then run again to go on from here");
                }
                pause(Duration.ofMillis(100L << tries));
            }
        }
    }

    private Page follow(URI first, int maxBytes) throws IOException {
        URI uri = first;
        for (int hops = 0; hops <= MAX_REDIRECTS; hops++) {
            Optional<HubToken> sent = isHub(uri) ? token() : Optional.empty();
            HttpURLConnection connection = open(uri, sent);
            int status = connection.getResponseCode();
            if (status == HttpURLConnection.HTTP_OK) {
                Matcher next = NEXT_PAGE.matcher(header(connection, "Link"));
                try (InputStream body = connection.getInputStream()) {
                    return new Page(
                            body.readNBytes(maxBytes + 1),
                            next.find() ? Optional.of(target(uri, next.group(1))) : Optional.empty());
                }
            }
            // Closing the unread body hands the connection back for the next request.
            requireNonNullElse(
                            status < 400 ? connection.getInputStream() : connection.getErrorStream(),
                            InputStream.nullInputStream())
                    .close();
            if ((status == 401 || status == 403)
                    && sent.filter(HubToken::isStored).isPresent()) {
                // A login that has expired must not keep anyone from a public dataset.
                forgetToken();
                continue;
            }
            if (status / 100 != 3 || header(connection, "Location").isEmpty()) {
                throw failure(first, status, connection);
            }
            uri = target(uri, header(connection, "Location"));
        }
        throw refusal(first, "too many redirects");
    }

    /** Sought only when a request is due. */
    private synchronized Optional<HubToken> token() {
        if (!tokenSought) {
            token = HubToken.find(environment);
            tokenSought = true;
        }
        return token;
    }

    private synchronized void forgetToken() {
        token = Optional.empty();
    }

    private boolean isHub(URI uri) {
        return uri.getScheme().equals(endpoint.getScheme())
                && endpoint.getAuthority().equalsIgnoreCase(uri.getAuthority());
    }

    private HttpURLConnection open(URI uri, Optional<HubToken> sent) throws IOException {
        HttpURLConnection connection = proxies.open(uri);
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout((int) STALL.toMillis());
        connection.setReadTimeout((int) STALL.toMillis());
        connection.setRequestProperty("User-Agent", "stbench-java");
        sent.ifPresent(login -> connection.setRequestProperty("Authorization", "Bearer " + login.secret()));
        return connection;
    }

    private static URI target(URI from, String location) {
        try {
            URI to = from.resolve(location);
            if ("https".equals(to.getScheme()) || from.getScheme().equals(to.getScheme())) {
                return to;
            }
        } catch (IllegalArgumentException malformed) {
            // Refused below, without the address: it may hold a signature.
        }
        throw refusal(from, "it leads to an address that is malformed or less secure");
    }

    private static IOException failure(URI uri, int status, HttpURLConnection connection) {
        if (status == 429) {
            Matcher reset = RESET.matcher(header(connection, "RateLimit") + " t=" + header(connection, "Retry-After"));
            return new RateLimited(reset.find() ? Math.min(MAX_WAIT_SECONDS, Long.parseLong(reset.group(1))) : 60);
        }
        if (status >= 500 || status == 408) {
            return new Transient("HTTP " + status);
        }
        throw refusal(
                uri,
                "HTTP " + status
                        + switch (status) {
                            case 401, 403 -> "; HF_TOKEN is missing, wrong or not allowed to read this";
                            case 407 -> "; the proxy wants a user and password in its address";
                            default -> "; check HF_ENDPOINT and the revision";
                        });
    }

    private static String header(HttpURLConnection connection, String name) {
        return requireNonNullElse(connection.getHeaderField(name), "");
    }

    private static BadInputException refusal(URI uri, String why) {
        return new BadInputException("cannot fetch " + uri.getHost() + uri.getPath() + ": " + why);
    }

    private static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("the download was interrupted; run again to go on from here");
        }
    }
}
