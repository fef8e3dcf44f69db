package dev.lifekit.internal.analysis.fate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.tree.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The sums of tracks, against moving boxes a generation at a time. */
class TrackTest {
    /** A box with whole speeds, so that it is on whole cells at every generation. */
    private record Mover(long x, long y, int width, int height, int dx, int dy) {
        static Mover random(Random random, long offset, int speed) {
            return new Mover(
                    offset + random.nextInt(60),
                    random.nextInt(60) - offset,
                    1 + random.nextInt(9),
                    1 + random.nextInt(9),
                    random.nextInt(2 * speed + 1) - speed,
                    random.nextInt(2 * speed + 1) - speed);
        }

        Box at(long generation) {
            long left = x + dx * generation;
            long top = y + dy * generation;
            return Box.of(left, top, left + width - 1, top + height - 1);
        }

        /** Its origin lies outside the box, as that of an orbit may. */
        Track track() {
            return new Track(new Track.Span(-5, 5, width + 4, 0), new Track.Span(7, -7, height - 8, 0))
                    .moved(x, y)
                    .atSpeed(dx, dy);
        }
    }

    private static boolean holds(Track.Interval interval, long generation) {
        return interval.from() <= (double) generation && (double) generation <= interval.to();
    }

    @Property(seed = "51", tries = 300)
    void twoBoxesAreNearJustWhenTheirTracksSay(@ForAll long seed, @ForAll boolean isFarOut) {
        Random random = new Random(seed);
        Mover one = Mover.random(random, isFarOut ? 1L << 59 : 0, 2);
        Mover other = Mover.random(random, isFarOut ? 1L << 59 : 0, 2);
        int reach = random.nextInt(12);
        Track.Interval near = one.track().nearness(other.track(), reach);

        for (long generation = -99; generation < 99; generation++) {
            assertThat(holds(near, generation))
                    .isEqualTo(one.at(generation).grow(reach).meets(other.at(generation)));
        }
    }

    @Property(seed = "52", tries = 300)
    void aBoxIsInALaneIfWhatMovesAlongItIsEverNearThatPlace(@ForAll long seed) {
        Random random = new Random(seed);
        Mover body = Mover.random(random, 0, 2);
        Mover lane = Mover.random(random, 0, 2);
        Assume.that(lane.dx != 0 || lane.dy != 0);
        Track.Interval inLane = body.track().nearnessToLane(lane.track(), 3);

        for (long generation = -60; generation < 60; generation++) {
            assertThat(holds(inLane, generation))
                    .isEqualTo(!Track.of(body.at(generation))
                            .nearness(lane.track(), 3)
                            .isEmpty());
        }
    }

    @Property(seed = "53", tries = 100)
    void boxesAreInOneGroupIfAChainOfNearOnesJoinsThem(@ForAll long seed) {
        Random random = new Random(seed);
        List<Mover> boxes = Stream.generate(() -> Mover.random(random, 0, 0))
                .limit(14)
                .distinct()
                .toList();
        int reach = random.nextInt(6);

        List<List<Mover>> groups = Track.groups(boxes, Mover::track, reach);

        assertThat(groups.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(boxes);
        for (List<Mover> group : groups) {
            List<Mover> chain = new ArrayList<>(group.subList(0, 1));
            for (int i = 0; i < chain.size(); i++) {
                Box around = chain.get(i).at(0).grow(reach);
                chain.addAll(boxes.stream()
                        .filter(box -> !chain.contains(box) && around.meets(box.at(0)))
                        .toList());
            }
            assertThat(group).containsExactlyInAnyOrderElementsOf(chain);
        }
    }

    @Test
    void anIntervalIncludesItsEnds() {
        assertThat(Track.Interval.between(0, 0, 0)).isEqualTo(Track.Interval.ALWAYS);
        assertThat(Track.Interval.between(6, 6, 2).isEmpty()).isFalse();
    }
}
