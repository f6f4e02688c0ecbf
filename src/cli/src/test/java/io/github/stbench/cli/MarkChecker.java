package io.github.stbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.Query;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.Gold;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Reads each gold's marks off a page with the pointer, and holds them against places worked out from the dataset. */
record MarkChecker(Page page, Path file, Path dataset) {
    /** Returns the families that had a mark to check. */
    Set<String> checkAll() {
        return check(CaseIndex.read(dataset));
    }

    Set<String> check(List<CaseInfo> cases) {
        Set<String> families = new TreeSet<>();
        for (CaseInfo info : cases) {
            Case source = Case.read(dataset, info);
            for (CaseQuestion question : source.questions()) {
                if (check(source, question)) {
                    families.add(source.goldOf(question).labels().family());
                }
            }
        }
        return families;
    }

    private boolean check(Case source, CaseQuestion question) {
        Gold gold = source.goldOf(question);
        page.navigate(file.toUri() + "#case=" + source.info().id() + "&q=" + question.qid()
                // A time is marked where its thing was last seen.
                + (gold.answer() instanceof Answer.Hours
                        ? "&step="
                                + (gold.line().evidenceK().get(0)
                                        - source.window().k0())
                        : ""));
        page.locator(".question a[href$='" + question.qid() + "']").first().waitFor();
        StoredFrame frame = source.frames().get(question.step());
        double half = source.rig().robot().body().length() / 2;
        List<Point> pins = page.locator(".map .gold .pin").all().stream()
                .map(pin -> placeAt(pin.boundingBox(), 0.5))
                .toList();
        double slack = 3
                        * placeAt(page.locator(".map").boundingBox(), 0.25)
                                .distanceTo(placeAt(page.locator(".map").boundingBox(), 0.75))
                        / (page.locator(".map").boundingBox().width / 2)
                + 0.01;
        Answer answer = gold.answer();
        String family = gold.labels().family();
        List<Point> expected;
        if (answer instanceof Answer.Position position) {
            expected = List.of(position.place());
        } else if (answer instanceof Answer.Positions positions) {
            expected = positions.places();
        } else if (answer instanceof Answer.Offset offset) {
            expected = List.of(frame.camera().pointAt(offset.ahead(), offset.left()));
        } else if (answer instanceof Answer.Heading heading) {
            double run = family.equals("open_heading")
                    ? Json.values(gold.line().tolerances().get("profile_m"))
                            .mapToDouble(JsonNode::asDouble)
                            .max()
                            .orElseThrow()
                    : 1.5;
            expected = List.of(along(frame.pose(), heading.degLeft(), half + run));
        } else if (answer instanceof Answer.Distance distance && family.equals("clear_path")) {
            expected = List.of(along(frame.pose(), directionOf(source, question).degLeft(), half + distance.metres()));
        } else if (answer instanceof Answer.Distance distance) {
            List<Integer> evidence = gold.line().evidenceK();
            StoredFrame from = family.equals("closest_person") && !evidence.isEmpty()
                    ? source.frames()
                            .get(evidence.get(evidence.size() - 1)
                                    - source.window().k0())
                    : frame;
            BoundingBox ring = page.locator(".map .gold.ring circle").boundingBox();
            assertThat(placeAt(ring, 0.5).distanceTo(from.camera().position().onFloor()))
                    .as(question.qid())
                    .isLessThan(slack);
            assertThat(placeAt(ring, 0.5).distanceTo(placeAt(ring, 1)))
                    .as(question.qid())
                    .isCloseTo(distance.metres(), within(slack));
            return true;
        } else {
            expected = answer instanceof Answer.Hours
                    ? List.of(placeAt(page.locator(".map .subject").boundingBox(), 0.5))
                    : List.of();
        }
        assertThat(pins)
                .as(question.qid())
                .zipSatisfy(
                        expected,
                        (pin, place) -> assertThat(pin.distanceTo(place)).isLessThan(slack));
        return !expected.isEmpty();
    }

    /** At half a box's height, and some share of its width. */
    private Point placeAt(BoundingBox box, double across) {
        page.mouse().move(box.x + across * box.width, box.y + box.height / 2);
        String[] parts = page.locator(".readout").textContent().split("[ ,]+", -1);
        return new Point(Double.parseDouble(parts[1]), Double.parseDouble(parts[3]));
    }

    private Query.Direction directionOf(Case source, CaseQuestion question) {
        QuestionLine line = new CaseFiles(dataset, source.info().id())
                .readQuestions().stream()
                        .filter(one -> one.qid().equals(question.qid()))
                        .findFirst()
                        .orElseThrow();
        return Query.Direction.valueOf(line.slots().get("direction").asText().toUpperCase(Locale.ROOT));
    }

    private static Point along(Pose pose, double degLeft, double metres) {
        double heading = Math.toRadians(pose.yawDeg() + degLeft);
        return new Point(pose.x() + metres * Math.cos(heading), pose.y() + metres * Math.sin(heading));
    }
}
