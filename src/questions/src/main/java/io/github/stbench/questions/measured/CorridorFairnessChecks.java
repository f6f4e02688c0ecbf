package io.github.stbench.questions.measured;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.mapping.SweptCorridor.FreeRun;
import io.github.stbench.questions.mapping.SweptCorridor.StopCause;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Holds a corridor's run against every frame of a case. The gold rests on the frames so far; later ones can only confirm
 * it or rule it out.
 */
record CorridorFairnessChecks(SweptCorridor corridor, AskingMoment moment, MeasuredCase measured) {
    /** An obstacle that frames this far apart agree on is not a passer-by. */
    private static final double STEADY_S = 1;

    /** For so long, a reader might expect a passer-by to be still in the way. */
    private static final double PASSING_S = 2;

    /** Fewer sub-cells than this are stray depth, not a person. */
    private static final int PASSER_BY_SUB_CELLS = 8;

    /** The gold is the median of this many of the latest frames that show the stop. */
    private static final int READINGS = 5;

    /** For an unknown gold, no picture may have held this share of the first {@code UNFRAMED_M} of the way. */
    private static final double UNFRAMED_SHARE = 0.7;

    private static final double UNFRAMED_M = 1.5;

    /** A run on which the frames agree, or why there is none. */
    sealed interface ScreenResult {}

    record Agreed(FreeRun run, double resolution) implements ScreenResult {}

    record Dropped(DropReason reason) implements ScreenResult {}

    ScreenResult judge(FreeRun seen) {
        if (isCrossedBySomeone(seen.metres())) {
            return new Dropped(DropReason.PASSER_BY);
        }
        if (hasAHole(seen.metres())) {
            return new Dropped(DropReason.HOLE);
        }
        if (grazesSomething(seen)) {
            return new Dropped(DropReason.GRAZE);
        }
        List<StopCause> stops = corridor.stopOfEachFrame(measured.observed().map());
        double metres = seen.stop().isPresent() ? median(stops, seen.metres()).orElse(seen.metres()) : seen.metres();
        if (stops.stream().anyMatch(stop -> stop.travel() < metres - doubt())) {
            return new Dropped(DropReason.DISAGREEMENT);
        }
        if (seen.stop().isEmpty()) {
            return new Agreed(seen, SweptCorridor.FINEST);
        }
        if (!isSteady(near(stops, metres))) {
            return new Dropped(DropReason.DISAGREEMENT);
        }
        return contactError(metres)
                .<ScreenResult>map(error -> new Agreed(
                        new FreeRun(metres, seen.stop(), seen.evidence()), Math.max(SweptCorridor.FINEST, error)))
                .orElse(new Dropped(DropReason.NO_CONTACT));
    }

    /** Floor without depth may still be plain in the picture, so only a way that the camera never faced is unknown. */
    boolean wasNeverFaced() {
        if (corridor.cappedAt(UNFRAMED_M).stopEverSeen(moment.soFar().map()).isPresent()) {
            return false;
        }
        List<GridCell> way = corridor.floorBetween(0, UNFRAMED_M).toList();
        return way.stream().filter(cell -> !wasFramed(cell)).count() >= UNFRAMED_SHARE * way.size();
    }

    private boolean wasFramed(GridCell cell) {
        return measured.soFar(moment).stream().anyMatch(frame -> frame.frames(cell.centre(CellObservation.SIDE)));
    }

    boolean isCrossedBySomeone(double metres) {
        double now = moment.now().frame().t();
        return measured.soFar(moment).stream()
                .filter(frame -> now - frame.from().frame().t() <= PASSING_S)
                .anyMatch(frame -> frame.passersBy().stream()
                                .filter(point -> corridor.travelTo(point) < metres - doubt())
                                .count()
                        >= PASSER_BY_SUB_CELLS);
    }

    /**
     * Something that returns no depth, being black or of glass, could stand on four unseen cells. Floor below the picture
     * is excused only if no earlier picture held it.
     */
    private boolean hasAHole(double metres) {
        Set<GridCell> unseen = corridor.floorBetween(0, metres - doubt())
                .filter(cell -> moment.soFar().map().latest(cell).isEmpty())
                .filter(cell ->
                        corridor.travelTo(cell.centre(CellObservation.SIDE)) >= corridor.blind() || wasFramed(cell))
                .collect(toSet());
        return unseen.stream()
                .anyMatch(cell -> unseen.containsAll(List.of(
                        new GridCell(cell.x() + 1, cell.y()),
                        new GridCell(cell.x(), cell.y() + 1),
                        new GridCell(cell.x() + 1, cell.y() + 1))));
    }

    /** A recorded pose may be off to one side, and the answer must not hang on that. */
    private boolean grazesSomething(FreeRun seen) {
        return Stream.of(doubt() / 2, -doubt() / 2)
                .map(change -> corridor.widened(change).stop(moment.soFar().map()))
                .anyMatch(
                        stop -> Math.abs(stop.map(StopCause::travel).orElse(corridor.cap()) - seen.metres()) > doubt());
    }

    /** A median, since the nearest reading of many noisy frames is biased towards the robot. */
    private OptionalDouble median(List<StopCause> stops, double roughly) {
        List<StopCause> soFar = near(stops, roughly).stream()
                .filter(stop -> stop.k() <= moment.now().k())
                .toList();
        double[] latest = soFar.subList(Math.max(0, soFar.size() - READINGS), soFar.size()).stream()
                .mapToDouble(StopCause::travel)
                .sorted()
                .toArray();
        return Arrays.stream(latest).skip(Math.max(0, latest.length - 1) / 2).findFirst();
    }

    private boolean isSteady(List<StopCause> agreeing) {
        return measured.timeOf(agreeing.get(agreeing.size() - 1).k())
                        - measured.timeOf(agreeing.get(0).k())
                >= STEADY_S;
    }

    /** A reader has no depth, so the thing in the way must be seen to meet the floor, close behind the stop. */
    private Optional<Double> contactError(double metres) {
        return corridor
                .stopOfEachFrame(measured.contacts().between(0, moment.now().k()))
                .stream()
                .map(contact -> Math.max(
                        measured.frame(contact.k())
                                .from()
                                .contactError(contact.obstacle().at(), 0),
                        Math.abs(contact.travel() - metres)))
                .min(Comparator.naturalOrder())
                .filter(error -> error <= doubt());
    }

    private List<StopCause> near(List<StopCause> stops, double metres) {
        return stops.stream()
                .filter(stop -> Math.abs(stop.travel() - metres) <= doubt())
                .toList();
    }

    private double doubt() {
        return moment.tolerances().allowedError();
    }
}
