package example;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lifekit.testing.Conformance;
import example.MyLife.Cell;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MyLifeTest {
    @TestFactory
    Stream<DynamicTest> boards() {
        return Conformance.standard()
                .checkInPlace(MyLife::gameOfLife)
                .map(check -> dynamicTest(check.name(), check::run));
    }

    @TestFactory
    Stream<DynamicTest> plane() {
        return Conformance.standard()
                .checkCoordinates(MyLife::next, Cell::new, Cell::x, Cell::y)
                .map(check -> dynamicTest(check.name(), check::run));
    }
}
