package io.github.stbench.llm.chat;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** LangChain4j's own client drops the headers of a refusal, and its parser takes content only as one text and throws at a refusal. */
final class OpenAiHttpClient implements HttpClient, HttpClientBuilder {
    /** Not HTTP/2, whose upgrade some local servers answer by dropping the body. */
    private final java.net.http.HttpClient http = java.net.http.HttpClient.newBuilder()
            .version(java.net.http.HttpClient.Version.HTTP_1_1)
            .connectTimeout(connectTimeout())
            .build();

    /** A refusal, with the pause that the server asks for. */
    static final class RefusedRequestException extends HttpException {
        private final transient Optional<Duration> retryAfter;

        RefusedRequestException(HttpResponse<String> response) {
            super(response.statusCode(), response.body());
            retryAfter = response.headers().firstValue("Retry-After").flatMap(RefusedRequestException::pause);
        }

        Optional<Duration> retryAfter() {
            return retryAfter;
        }

        private static Optional<Duration> pause(String header) {
            try {
                return Optional.of(
                        header.matches("\\d{1,9}(\\.\\d+)?")
                                ? Duration.ofMillis(Math.round(1e3 * Double.parseDouble(header)))
                                : Duration.between(
                                        Instant.now(),
                                        ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME)));
            } catch (DateTimeParseException e) {
                return Optional.empty();
            }
        }
    }

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        var post = java.net.http.HttpRequest.newBuilder(URI.create(request.url()))
                .POST(java.net.http.HttpRequest.BodyPublishers.ofString(request.body()));
        request.headers().forEach((name, values) -> values.forEach(value -> post.header(name, value)));
        try {
            HttpResponse<String> response = http.send(post.build(), HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() / 100 != 2) {
                throw new RefusedRequestException(response);
            }
            JsonNode body = Json.MAPPER.readTree(response.body());
            if (body.at("/choices/0") instanceof ObjectNode choice) {
                flatten(choice, choice.withObjectProperty("message"));
            }
            return SuccessfulHttpResponse.builder()
                    .statusCode(response.statusCode())
                    .headers(response.headers().map())
                    .body(body.toString())
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    /** A refusal becomes a finish reason, so that its tokens are still counted. */
    private static void flatten(ObjectNode choice, ObjectNode message) {
        String refusal = joined(message, "refusal") + message.path("refusal").asText("");
        if (message.path("content").isArray()) {
            message.put("content", joined(message, "text"));
        }
        if (!refusal.isBlank()) {
            message.put("content", refusal).remove("refusal");
            choice.put("finish_reason", "content_filter");
        }
    }

    private static String joined(JsonNode message, String type) {
        return Json.values(message.path("content"))
                .filter(part -> part.path("type").asText().equals(type))
                .map(part -> part.path(type).asText())
                .collect(joining());
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        throw new UnsupportedOperationException("replies are not streamed");
    }

    @Override
    public Duration connectTimeout() {
        return Duration.ofSeconds(30);
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration ignored) {
        return this;
    }

    /** The runner enforces the time-out. */
    @Override
    public Duration readTimeout() {
        return Duration.ofDays(1);
    }

    @Override
    public HttpClientBuilder readTimeout(Duration ignored) {
        return this;
    }

    @Override
    public HttpClient build() {
        return this;
    }
}
