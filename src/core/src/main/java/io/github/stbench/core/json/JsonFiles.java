package io.github.stbench.core.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads JSON files. The parser takes bytes, so a BOM, CRLF and blank lines need no care here. */
public final class JsonFiles {
    private JsonFiles() {}

    /** The one object of a {@code .json} file. */
    public static Fields document(Path file) {
        List<Fields> objects = lines(file);
        if (objects.size() != 1) {
            throw problem(file, 1, "expected one JSON object, found " + objects.size());
        }
        return objects.get(0);
    }

    /** The objects of a {@code .jsonl} file. */
    public static List<Fields> lines(Path file) {
        List<Fields> objects = new ArrayList<>();
        try (JsonParser parser = open(file)) {
            int began = 0;
            try {
                while (parser.nextToken() != null) {
                    began = parser.currentTokenLocation().getLineNr();
                    objects.add(new Fields(parser.readValueAsTree(), file, began, JsonPointer.empty()).asObject());
                    began = 0;
                }
            } catch (JsonProcessingException e) {
                // A cut line is noticed only on the next one, so blame the line its object began on.
                boolean blameStart = began > 0 && file.toString().endsWith(".jsonl");
                JsonLocation noticed = requireNonNullElse(e.getLocation(), parser.currentLocation());
                boolean cut = e instanceof JsonEOFException || (blameStart && noticed.getLineNr() > began);
                String cause = cut
                        ? "the JSON is cut short"
                        : "not valid JSON (" + Text.oneLine(e.getOriginalMessage(), 120) + ")";
                throw problem(
                        file, blameStart ? began : noticed.getLineNr(), cause + "; restore the file or fetch it again");
            }
        } catch (IOException e) {
            throw unreadable(file, e);
        }
        return objects;
    }

    /** Whether a {@code .jsonl} file has no rows. */
    public static boolean isBlank(Path file) {
        try (JsonParser parser = open(file)) {
            return parser.nextToken() == null;
        } catch (JsonProcessingException e) {
            return false; // Reading its rows will say what is wrong with them.
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    public static BadInputException unreadable(Path file, IOException cause) {
        return cause instanceof NoSuchFileException
                ? new BadInputException(file + ": the file is missing; restore it or fetch it again")
                : new BadInputException(file + ": cannot be read (" + Text.describe(cause) + ")", cause);
    }

    static BadInputException problem(Path file, int line, String cause) {
        return new BadInputException(file + ":" + line + ": " + cause);
    }

    /** The line of a value, found by reading again: only an error needs it. */
    static int lineOf(Path file, int objectLine, JsonPointer pointer) {
        try (JsonParser parser = open(file)) {
            while (parser.nextToken() != null) {
                int line = parser.currentTokenLocation().getLineNr();
                if (line >= objectLine
                        && parser.getParsingContext().pathAsPointer().equals(pointer)) {
                    return line;
                }
            }
            return objectLine;
        } catch (IOException e) {
            return objectLine;
        }
    }

    private static JsonParser open(Path file) throws IOException {
        // Jackson looks for a BOM only in four bytes or more; an empty file saved with one has three.
        return Json.MAPPER.createParser(
                new SequenceInputStream(Files.newInputStream(file), new ByteArrayInputStream(new byte[] {' '})));
    }
}
