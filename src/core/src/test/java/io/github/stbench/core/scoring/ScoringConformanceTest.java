package io.github.stbench.core.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.stbench.core.Conformance;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ScoringConformanceTest {
    @TestFactory
    Stream<DynamicTest> everyVectorGetsItsGrade() {
        List<LocatedJson> vectors = JsonFiles.lines(Conformance.FOLDER.resolve("scoring.jsonl"));
        assertThat(vectors).hasSize(1500);
        return vectors.stream()
                .map(vector -> dynamicTest(vector.get("id").text(), () -> {
                    Grade grade = Gold.read(vector.get("gold"))
                            .grade(vector.get("answer").node());
                    Conformance.assertAgrees(grade, vector.get("expect").node());
                }));
    }
}
