package io.github.stbench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.StringJoiner;

/** The one-line form of a frame. Numbers round their exact binary value, ties to even, as C and Python do. */
final class FrameHeader {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.S", Locale.ROOT);
    private static final MathContext SIX_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

    private FrameHeader() {}

    static String of(Frame frame) {
        Pose pose = frame.pose();
        return String.format(
                Locale.ROOT,
                "[k%d %s] base at (%s, %s, %s), heading %s deg, velocity (%s, %s) m/s, camera pitch %s deg%s; status: %s%s",
                frame.k(),
                CLOCK.format(frame.clock()),
                fixed(pose.x(), 2),
                fixed(pose.y(), 2),
                fixed(pose.z(), 2),
                fixed(pose.yawDeg(), 1),
                fixed(frame.velocity().x(), 3),
                fixed(frame.velocity().y(), 3),
                fixed(frame.camera().pitchDeg(), 0),
                panAndRoll(frame),
                status(frame.status()),
                frame.subgoal()
                        .map(text -> "; subgoal: " + text.strip().replaceAll("(?U)\\s+", " "))
                        .orElse(""));
    }

    private static String panAndRoll(Frame frame) {
        double pan = Math.IEEEremainder(frame.camera().yawDeg() - frame.pose().yawDeg(), 360);
        return angle("pan", pan) + angle("roll", frame.camera().rollDeg());
    }

    private static String angle(String name, double degrees) {
        String text = fixed(degrees, 1);
        return text.equals("0.0") ? "" : ", " + name + " " + text + " deg";
    }

    private static String status(Status status) {
        var pairs = new StringJoiner(", ").add("phase " + status.phase()).add("task " + status.task());
        status.readings()
                .forEach((name, value) -> pairs.add(name + " " + (value instanceof Double d ? general(d) : value)));
        return pairs.toString();
    }

    private static String fixed(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    }

    /** C's {@code %g}, which unlike Java's drops trailing zeros. */
    private static String general(double value) {
        BigDecimal rounded = new BigDecimal(value).round(SIX_DIGITS).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent >= -4 && exponent < SIX_DIGITS.getPrecision()
                ? rounded.toPlainString()
                : String.format(
                        Locale.ROOT,
                        "%se%+03d",
                        rounded.scaleByPowerOfTen(-exponent).toPlainString(),
                        exponent);
    }
}
