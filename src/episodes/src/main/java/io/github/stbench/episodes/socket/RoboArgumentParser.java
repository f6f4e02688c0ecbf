package io.github.stbench.episodes.socket;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.github.stbench.episodes.play.RequestParameter;
import io.github.stbench.episodes.play.RoboOperation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;

/** Turns the words of a {@code robo} command into a request. What the values may be is for the dispatcher to say. */
final class RoboArgumentParser {
    /** The words are no command. */
    static final class Misuse extends Exception {
        Misuse(String message) {
            super(message);
        }
    }

    private RoboArgumentParser() {}

    static String request(List<String> words) throws Misuse {
        RoboOperation operation = operation(words.get(0));
        StringBuilder json = new StringBuilder("{\"op\":").append(quoted(operation.op()));
        List<String> plain = new ArrayList<>();
        for (Iterator<String> rest = words.listIterator(1); rest.hasNext(); ) {
            String word = rest.next();
            // A quoted reply may begin with a dash or a rule, but no option has a space in its name.
            if (!word.matches("(?s)--[a-z][a-z_-]*(=.*)?")) {
                plain.add(word);
                continue;
            }
            String[] parts = word.split("=", 2);
            RequestParameter option = option(operation, parts[0]);
            if (option.type() == RequestParameter.Type.FLAG) {
                if (parts.length > 1) {
                    throw new Misuse(parts[0] + " takes no value");
                }
                append(json, option, List.of());
            } else if (parts.length > 1 || rest.hasNext()) {
                append(json, option, List.of(parts.length > 1 ? parts[1] : rest.next()));
            } else {
                throw new Misuse(word + " needs a value");
            }
        }
        List<RequestParameter> parameters = operation.parameters();
        boolean takesWords = !parameters.isEmpty() && parameters.get(0).positional();
        if (takesWords && !plain.isEmpty()) {
            append(json, parameters.get(0), plain);
        } else if (takesWords && parameters.get(0).required()) {
            throw new Misuse(operation.command() + " needs " + parameters.get(0).doc());
        } else if (!plain.isEmpty()) {
            throw new Misuse(operation.command() + " takes no \"" + plain.get(0) + "\"");
        }
        return json.append('}').toString();
    }

    private static RoboOperation operation(String word) throws Misuse {
        for (RoboOperation operation : RoboOperation.values()) {
            if (operation.command().equals(word) || operation.op().equals(word)) {
                return operation;
            }
        }
        throw new Misuse("there is no command \"" + word + "\"");
    }

    private static RequestParameter option(RoboOperation operation, String word) throws Misuse {
        for (RequestParameter parameter : operation.parameters()) {
            if (!parameter.positional() && RoboManual.option(parameter).equals(word)) {
                return parameter;
            }
        }
        throw new Misuse(operation.command() + " has no option " + word);
    }

    private static void append(StringBuilder json, RequestParameter parameter, List<String> words) throws Misuse {
        String text = String.join(" ", words);
        json.append(',').append(quoted(parameter.name())).append(':');
        switch (parameter.type()) {
            case FLAG -> json.append(true);
            case TEXT -> json.append(quoted(text));
            case INTEGER, NUMBER -> json.append(number(text));
            case NUMBERS -> {
                StringJoiner list = new StringJoiner(",", "[", "]");
                for (String word : words) {
                    list.add(number(word));
                }
                json.append(list);
            }
        }
    }

    private static String number(String word) throws Misuse {
        try {
            return new BigDecimal(word).toString();
        } catch (NumberFormatException e) {
            throw new Misuse("\"" + word + "\" is not a finite number");
        }
    }

    private static StringBuilder quoted(String text) {
        return new StringBuilder("\"")
                .append(JsonStringEncoder.getInstance().quoteAsString(text))
                .append('"');
    }
}
