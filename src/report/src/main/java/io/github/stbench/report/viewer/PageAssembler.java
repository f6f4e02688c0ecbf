package io.github.stbench.report.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.SecretRedactor;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the page together from its style sheets, its scripts and the overview. Data enters only as JSON. */
public final class PageAssembler {
    private static final List<String> STYLES = List.of("base.css", "overview.css", "case.css");
    private static final List<String> SCRIPTS = List.of(
            "dom.js",
            "data.js",
            "route.js",
            "charts.js",
            "overview.js",
            "losses.js",
            "speed.js",
            "lists.js",
            "findings.js",
            "map.js",
            "marks.js",
            "belief.js",
            "case-map.js",
            "keys.js",
            "player.js",
            "question.js",
            "journal.js",
            "case.js",
            "main.js");

    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private PageAssembler() {}

    static String of(OverviewData overview, String filesFolder) {
        return page(
                resources(PageAssembler.class, STYLES),
                resources(PageAssembler.class, SCRIPTS),
                Json.object().put("files", filesFolder).putPOJO("overview", overview));
    }

    /** A page whose script finds the data in the element {@code #data}. */
    public static String page(String style, String code, Object data) {
        String script = "\"use strict\";\n" + code;
        Map<String, String> slots = Map.of(
                "style", style,
                "styleHash", hash(style),
                "script", script,
                "scriptHash", hash(script),
                "data", json(data));
        return SLOT.matcher(resource(PageAssembler.class, "page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))));
    }

    /** ASCII JSON without a "<", so that no text in it can end the element that holds it. Secrets are hidden here, since the page's code must match its hash. */
    static String json(Object value) {
        return SecretRedactor.hide(Json.asciiLine(value)).replace("<", "\\u003c");
    }

    /** The page's content security policy runs only the inline code that has this hash. */
    private static String hash(String code) {
        return Base64.getEncoder().encodeToString(Sha256.of(code.getBytes(UTF_8)));
    }

    /** Files beside a class, one after the other. */
    public static String resources(Class<?> owner, List<String> names) {
        return names.stream().map(name -> resource(owner, name)).collect(joining("\n"));
    }

    /** Line ends are made LF, as a browser makes them before it takes a hash. */
    private static String resource(Class<?> owner, String name) {
        try (InputStream content = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
