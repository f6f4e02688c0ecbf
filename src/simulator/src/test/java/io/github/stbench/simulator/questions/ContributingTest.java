package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.family.Name;
import io.github.stbench.questions.family.Naming;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.generator.Recipe;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.warehouse.Warehouse;
import io.github.stbench.simulator.robots.amr.AmrJob;
import io.github.stbench.simulator.suites.Curriculum;
import io.github.stbench.simulator.suites.RecipeProvider;
import io.github.stbench.simulator.suites.Standard;
import io.github.stbench.simulator.validity.Check;
import io.github.stbench.simulator.validity.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The family, the place and the suite of CONTRIBUTING.md. */
class ContributingTest {
    record HowFar() implements Family {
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
        public Optional<Question> ask(Moment moment) {
            Footage frame = moment.soFar().last(1);
            return new Naming(moment)
                    .nameableIn(frame)
                    .flatMap(thing -> frame.lastRecognition(thing).stream())
                    .filter(Sighting::fullDepth)
                    .findFirst()
                    .map(seen -> Name.of(seen.entity()).question(WORDING, Map.of(), gold(seen, moment)));
        }

        @Override
        public Answer read(Slots slots, Recollection memory, Standards standards) {
            return memory.lastRecognition(slots)
                    .flatMap(seen -> seen.hull())
                    .map(hull -> hull.nearestTo(memory.now().foot()))
                    .map(nearest -> Answer.number(nearest.distance(memory.now().foot())))
                    .orElse(Answer.unknown());
        }

        private static Gold gold(Sighting seen, Moment moment) {
            Viewpoint now = moment.now();
            var nearest = seen.hull().orElseThrow().nearestTo(now.foot());
            double metres = nearest.distance(now.foot());
            Grading grading = Grading.distance(seen.pixelError(nearest), moment.standards());
            return Gold.seen(Answer.number(metres), grading, List.of(seen), metres);
        }
    }

    record UnlitWarehouse(Warehouse lit) implements Place {
        @Override
        public String layout() {
            return "unlit_gen";
        }

        @Override
        public Site draw(Dice dice) {
            Site site = lit.draw(dice);
            Lighting daylightAlone = new Lighting(
                    site.lighting().daylight(), List.of(), site.lighting().sky());
            return new Site(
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

    static final class NightShift implements RecipeProvider {
        @Override
        public String name() {
            return "night";
        }

        @Override
        public Recipe recipe() {
            Syllabus syllabus =
                    Curriculum.of(BuiltInRobots.AMR, Standard.PACE).and(Syllabus.Slot.of(new HowFar(), 100));
            Place place = new UnlitWarehouse(new Warehouse());
            return new Recipe(name(), 1, List.of(new Recipe.Part(place, AmrJob.brief(), syllabus, 2, 1, 1)));
        }
    }

    @Test
    void theNewFamilyIsAskedInTheNewPlaceAndCanBeAnsweredFromTheSensors(@TempDir Path cache) {
        Suite night = new NightShift().suite(1, cache);

        assertThat(night.cases()).extracting(CaseInfo::place).containsOnly("unlit");
        assertThat(Check.run(night, night.cases(), 2, Progress.SILENT).groups())
                .filteredOn(group -> group.family().equals("how_far"))
                .singleElement()
                .satisfies(group -> assertThat(group.finding(Finding.Gate.CEILING)
                                .orElseThrow()
                                .figure()
                                .mean())
                        .isGreaterThanOrEqualTo(0.95));
    }
}
