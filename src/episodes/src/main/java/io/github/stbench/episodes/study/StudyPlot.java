package io.github.stbench.episodes.study;

import io.github.stbench.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;

/** Each agent as a dot: its headline across, its driving up. */
final class StudyPlot {
    private static final int LEFT = 60;
    private static final int TOP = 40;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final String READER_COLOUR = "#2a6fb0";
    private static final String OTHER_COLOUR = "#c8501e";

    private StudyPlot() {}

    static String svg(List<AgentStudyResult> agents) {
        double least = Math.min(
                -0.2,
                Math.floor(5
                                * agents.stream()
                                        .mapToDouble(StudyResults.Measure.HEADLINE::of)
                                        .min()
                                        .orElse(0))
                        / 5);
        DoubleUnaryOperator x = score -> LEFT + WIDTH * (score - least) / (1 - least);
        DoubleUnaryOperator y = driving -> TOP + HEIGHT * (1 - driving);
        List<String> marks = new ArrayList<>();
        for (long fifths = Math.round(5 * least); fifths <= 5; fifths++) {
            double at = x.applyAsDouble(fifths / 5.0);
            marks.add(line(at, TOP, at, TOP + HEIGHT) + label(at, TOP + HEIGHT + 18, Text.fixed(fifths / 5.0, 1)));
        }
        for (int fifths = 0; fifths <= 5; fifths++) {
            double at = y.applyAsDouble(fifths / 5.0);
            marks.add(line(LEFT, at, LEFT + WIDTH, at) + label(LEFT - 18, at + 4, Text.fixed(fifths / 5.0, 1)));
        }
        for (AgentStudyResult agent : agents) {
            marks.add(dot(
                    x.applyAsDouble(StudyResults.Measure.HEADLINE.of(agent)),
                    y.applyAsDouble(StudyResults.Measure.DRIVING.of(agent)),
                    agent.reader(),
                    agent.agent()));
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="720" height="450" font-family="sans-serif" font-size="13" text-anchor="middle">
                <rect width="720" height="450" fill="white"/>
                %s<text x="80" y="24" text-anchor="start">readers, given depth and detections</text>
                %s<text x="350" y="24" text-anchor="start">agents, given pictures</text>
                <text x="380" y="442">headline score</text>
                <text transform="rotate(-90)" x="-220" y="16">success without a collision, weighted by path length</text>
                %s
                </svg>
                """.formatted(dot(68, 20, true, ""), dot(338, 20, false, ""), String.join("\n", marks));
    }

    private static String line(double x1, double y1, double x2, double y2) {
        return String.format(Locale.ROOT, "<path d='M%.1f %.1fL%.1f %.1f' stroke='#ddd'/>", x1, y1, x2, y2);
    }

    private static String label(double x, double y, String text) {
        return String.format(Locale.ROOT, "<text x='%.1f' y='%.1f'>%s</text>", x, y, text);
    }

    /** Readers are rings, so that the two kinds differ in more than colour. */
    private static String dot(double x, double y, boolean reader, String name) {
        String colour = reader ? READER_COLOUR : OTHER_COLOUR;
        return String.format(
                Locale.ROOT,
                "<circle cx='%.1f' cy='%.1f' r='4.5' stroke='%s' stroke-width='1.5' fill='%s' fill-opacity='%s'><title>%s</title></circle>",
                x,
                y,
                colour,
                colour,
                reader ? "0" : "0.6",
                Text.oneLine(name, 80).replace("&", "&amp;").replace("<", "&lt;"));
    }
}
