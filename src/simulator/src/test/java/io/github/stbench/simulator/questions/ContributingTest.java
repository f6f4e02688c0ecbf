package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.family.NameFairnessScreens;
import io.github.stbench.questions.family.NamedSubject;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.robots.amr.AmrPlanner;
import io.github.stbench.simulator.suites.BuiltInQuestionSchedules;
import io.github.stbench.simulator.suites.RecipeSuiteProvider;
import io.github.stbench.simulator.suites.StandardSuite;
import io.github.stbench.simulator.validity.GateFinding;
import io.github.stbench.simulator.validity.ValidityCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The family, the place and the suite of CONTRIBUTING.md. */
class ContributingTest {
    record HowFar() implements QuestionFamily {
        private static final String WORDING = "How many metres from your camera is the %s you can see now?";

        @Override
        public String name() {
            return "how_far";
        }

        @Override
        public AnswerType answerType() {
            return AnswerType.NUMBER;
        }

        @Override
        public Optional<QuestionWithGold> ask(AskingMoment moment) {
            ObservedFrames frame = moment.soFar().last(1);
            return new NameFairnessScreens(moment)
                    .nameableIn(frame)
                    .flatMap(thing -> frame.lastRecognition(thing).stream())
                    .filter(Sighting::fullDepth)
                    .findFirst()
                    .map(seen -> NamedSubject.of(seen.entity()).question(WORDING, Map.of(), gold(seen, moment)));
        }

        @Override
        public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
            return memory.lastRecognition(slots)
                    .flatMap(seen -> seen.hull())
                    .map(hull -> hull.nearestTo(memory.now().floorPoint()))
                    .map(nearest -> Answer.number(nearest.distance(memory.now().floorPoint())))
                    .orElse(Answer.unknown());
        }

        private static ComputedGold gold(Sighting seen, AskingMoment moment) {
            FrameViewpoint now = moment.now();
            var nearest = seen.hull().orElseThrow().nearestTo(now.floorPoint());
            double metres = nearest.distance(now.floorPoint());
            GoldToleranceSpec grading = GoldToleranceSpec.distance(seen.pixelError(nearest), moment.tolerances());
            return ComputedGold.seen(Answer.number(metres), grading, List.of(seen), metres);
        }
    }

    record UnlitWarehouse(WarehouseGenerator lit) implements PlaceGenerator {
        @Override
        public String layout() {
            return "unlit_gen";
        }

        @Override
        public GeneratedPlace draw(SeededRandom random) {
            GeneratedPlace site = lit.draw(random);
            Lighting daylightAlone = new Lighting(
                    site.lighting().daylight(), List.of(), site.lighting().sky());
            return new GeneratedPlace(
                    site.regions(),
                    site.fixtures(),
                    site.supports(),
                    site.doors(),
                    site.habits(),
                    site.stations(),
                    site.crowd(),
                    site.home(),
                    daylightAlone);
        }

        @Override
        public List<Set<ThingKind>> lookAlikes() {
            return lit.lookAlikes();
        }
    }

    static final class NightShift implements RecipeSuiteProvider {
        @Override
        public String name() {
            return "night";
        }

        @Override
        public SuiteRecipe recipe() {
            QuestionSchedule usual = BuiltInQuestionSchedules.of(BuiltInRobots.AMR, StandardSuite.PACE);
            List<QuestionSchedule.Slot> slots = new ArrayList<>(usual.slots());
            slots.add(QuestionSchedule.Slot.of(new HowFar(), 100));
            var schedule =
                    new QuestionSchedule(usual.tolerances(), usual.pace(), slots, usual.endFamilies(), usual.reviews());
            PlaceGenerator place = new UnlitWarehouse(new WarehouseGenerator());
            return new SuiteRecipe(
                    name(), 1, List.of(new SuiteRecipe.JobShifts(place, AmrPlanner.brief(), schedule, 2, 1, 1)));
        }
    }

    @Test
    void theNewFamilyIsAskedInTheNewPlaceAndCanBeAnsweredFromTheSensors(@TempDir Path cache) {
        Suite night = new NightShift().suite(1, cache);

        assertThat(night.cases()).extracting(CaseInfo::place).containsOnly("unlit");
        assertThat(ValidityCheck.run(night, night.cases(), 2, ProgressListener.SILENT)
                        .groups())
                .filteredOn(group -> group.family().equals("how_far"))
                .singleElement()
                .satisfies(group -> assertThat(group.finding(GateFinding.ValidityGate.CEILING)
                                .orElseThrow()
                                .figure()
                                .mean())
                        .isGreaterThanOrEqualTo(0.95));
    }
}
