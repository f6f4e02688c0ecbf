package io.github.stbench.core.realtime;

/**
 * What thinking cost the robot, over one case or several.
 *
 * @param answers those during the job, which have a deadline
 * @param metres how far the robot cruises while it waits for them, in all
 * @param mostMetres the same for the slowest one
 */
public record RealTimeTally(int frames, int dropped, int answers, int late, double metres, double mostMetres) {
    public RealTimeTally plus(RealTimeTally other) {
        return new RealTimeTally(
                frames + other.frames,
                dropped + other.dropped,
                answers + other.answers,
                late + other.late,
                metres + other.metres,
                Math.max(mostMetres, other.mostMetres));
    }
}
