package io.github.stbench.core.stream;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.json.Json;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;

/** JSON text as Python writes it with sorted keys. The order of a frame's detections is defined by this text. */
final class PythonJson {
    private PythonJson() {}

    static String dumps(JsonNode node) {
        if (node.isObject()) {
            return node.properties().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .map(entry -> Json.line(entry.getKey()) + ": " + dumps(entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        if (node.isArray()) {
            return Json.values(node).map(PythonJson::dumps).collect(joining(", ", "[", "]"));
        }
        return node.isFloatingPointNumber() ? respell(Json.line(node)) : Json.line(node);
    }

    /** Java turns to exponents outside 1e-3 to 1e7, Python outside 1e-4 to 1e16. */
    private static String respell(String java) {
        if (!java.contains("E")) {
            return java;
        }
        BigDecimal value = new BigDecimal(java).stripTrailingZeros();
        int exponent = value.precision() - value.scale() - 1;
        if (exponent >= -4 && exponent < 16) {
            return value.setScale(Math.max(1, value.scale())).toPlainString();
        }
        String mantissa = value.scaleByPowerOfTen(-exponent).toPlainString();
        return String.format(Locale.ROOT, "%se%+03d", mantissa, exponent);
    }
}
