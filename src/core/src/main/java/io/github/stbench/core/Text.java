package io.github.stbench.core;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Numbers and foreign text as they appear in messages and reports, the same in every locale. */
public final class Text {
    /** What a terminal would obey, or XML cannot hold. */
    private static final String UNPRINTABLE = "\\p{Cc}\\p{Cf}\\p{Cs}\\x{FFFE}\\x{FFFF}";

    private static final Pattern BREAKS = Pattern.compile("[\\s\\p{Z}" + UNPRINTABLE + "]+");
    private static final Pattern CONTROLS = Pattern.compile("[" + UNPRINTABLE + "&&[^\\n\\t]]");

    private Text() {}

    /** Rounds the exact binary value, ties to even. A small negative keeps its sign. */
    public static String fixed(double value, int decimals) {
        String digits = new BigDecimal(Math.abs(value))
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .toPlainString();
        return value < 0 ? "-" + digits : digits;
    }

    public static String signed(double value, int decimals) {
        return (value < 0 ? "" : "+") + fixed(value, decimals);
    }

    /** The number {@link #fixed} would show; never -0.0. */
    public static double round(double value, int decimals) {
        double scale = Math.pow(10, decimals);
        double scaled = value * scale;
        double nearest = Math.rint(scaled);
        // The product's own rounding error can decide only what is all but a tie.
        return Math.abs(scaled) < 1e9 && Math.abs(scaled - nearest) < 0.499
                ? nearest / scale + 0.0
                : new BigDecimal(value)
                        .setScale(decimals, RoundingMode.HALF_EVEN)
                        .doubleValue();
    }

    public static String count(long n, String noun) {
        return n + " " + noun + (n == 1 ? "" : "s");
    }

    /** Text from a file or an agent on one line, without control characters that a terminal would obey. Secrets go first, since one that is cut or escaped could no longer be found. */
    public static String oneLine(String text, int maxLength) {
        String line = BREAKS.matcher(SecretRedactor.hide(text)).replaceAll(" ").strip();
        return line.length() <= maxLength
                ? line
                : line.substring(0, line.offsetByCodePoints(maxLength - 2, -1)) + "...";
    }

    /** Several lines of foreign text, with only their line breaks and tabs left of the control characters. */
    public static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll("");
    }

    /** One argument of a command that a user is to paste into a shell. */
    public static String quoted(Object argument) {
        String text = printable(argument.toString());
        return text.matches("[\\w./:=,+@-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    public static String stackTrace(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return printable(SecretRedactor.hide(trace.toString()));
    }

    /** The throwable's type and message on one line. */
    public static String describe(Throwable thrown) {

        String type = thrown instanceof FaultWithStoredName fault
                ? fault.storedName()
                : thrown.getClass().getSimpleName();
        return oneLine(thrown.getMessage() == null ? type : type + ": " + thrown.getMessage(), 300);
    }
}
