package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.PULSAR;
import static dev.lifekit.internal.analysis.fate.Specimens.objectsOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ObjectMapTest {
    @Property(seed = "54", tries = 60)
    void itFindsWhatGoingThroughAllTheObjectsWould(@ForAll long seed) {
        Random random = new Random(seed);
        PlacedObject wide = objectsOf(PULSAR).get(0);
        List<PlacedObject> objects = Stream.generate(
                        () -> wide.moved(random.nextInt(700) - 350, random.nextInt(700) - 350))
                .limit(600)
                .toList();
        Track box = new Track(
                new Track.Span(random.nextInt(200), -90, 90, 0), new Track.Span(-random.nextInt(200), -80, 70, 0));
        int distance = random.nextInt(100);

        assertThat(new ObjectMap(objects).near(box, distance))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(objects.stream()
                        .filter(object ->
                                !object.track().nearness(box, distance).isEmpty())
                        .toList());
    }
}
