package dev.lifekit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random rules of each multi-state family, each with a naive law that is written from the family's definition. */
final class RandomRules {
    enum Family {
        GENERATIONS,
        HISTORY,
        SUPER,
        INVESTIGATOR,
        WOLFRAM,
        WIRE_WORLD,
        LARGER_THAN_LIFE,
        TABLE,
        TREE
    }

    /** Neighbours clockwise from north. */
    private static final int[][] MOORE = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

    private static final int[][] VON_NEUMANN = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    private static final int[][] HEXAGONAL = {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};

    private final Random random;
    private final int[][] ring;
    private final String suffix;
    private final String births;
    private final String survivals;

    RandomRules(Random random) {
        this.random = random;
        int kind = random.nextInt(3);
        ring = List.of(MOORE, VON_NEUMANN, HEXAGONAL).get(kind);
        suffix = List.of("", "V", "H").get(kind);
        births = digits(1);
        survivals = digits(0);
    }

    private String digits(int first) {
        return IntStream.rangeClosed(first, ring.length)
                .filter(any -> random.nextInt(5) < 2)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining());
    }

    StateOracle.Sample of(Family family) {
        String base = "B" + births + "/S" + survivals + suffix;
        return switch (family) {
            case GENERATIONS -> generations();
            case HISTORY -> near(base + "History", 7, this::marked);
            case SUPER -> near(base + "Super", 26, this::marked);
            case INVESTIGATOR -> near(base + "Investigator", 21, this::investigated);
            case WOLFRAM -> wolfram();
            case WIRE_WORLD ->
                near("WireWorld", 4, view -> {
                    long heads = Stream.of(MOORE)
                            .filter(at -> view.at(at[0], at[1]) == 1)
                            .count();
                    return new int[] {0, 2, 3, heads == 1 || heads == 2 ? 1 : 3}[view.at(0, 0)];
                });
            case LARGER_THAN_LIFE -> largerThanLife();
            case TABLE -> table();
            case TREE -> tree();
        };
    }

    private static StateOracle.Sample near(String name, int states, ToIntFunction<StateOracle.View> law) {
        return near(name, "", states, law);
    }

    private static StateOracle.Sample near(String name, String file, int states, ToIntFunction<StateOracle.View> law) {
        return new StateOracle.Sample(name, file, states, 1, (view, place, generation) -> law.applyAsInt(view));
    }

    private List<Integer> neighbours(StateOracle.View view) {
        return Stream.of(ring).map(at -> view.at(at[0], at[1])).toList();
    }

    private boolean isOn(StateOracle.View view, boolean isAlive, Predicate<Integer> counts) {
        return (isAlive ? survivals : births)
                .contains(Long.toString(neighbours(view).stream().filter(counts).count()));
    }

    private StateOracle.Sample generations() {
        int states = List.of(3, 4, 5, 8, 21, 256).get(random.nextInt(6));
        return near(survivals + "/" + births + "/" + states + suffix, states, view -> {
            int own = view.at(0, 0);
            return own <= 1 && isOn(view, own == 1, state -> state == 1) ? 1 : own == 0 ? 0 : (own + 1) % states;
        });
    }

    private StateOracle.Sample wolfram() {
        int number = 2 * random.nextInt(128);
        return near(
                "W" + number,
                2,
                view -> view.at(0, 0) | ((number >> (4 * view.at(-1, -1) + 2 * view.at(0, -1) + view.at(1, -1))) & 1));
    }

    private int marked(StateOracle.View view) {
        int own = view.at(0, 0);
        List<Integer> near = neighbours(view);
        Set<Integer> live = near.stream().filter(state -> state % 2 == 1).collect(Collectors.toSet());
        boolean on = isOn(view, own % 2 == 1, state -> state % 2 == 1);
        boolean besideSix = near.contains(6);
        int newborn = newborn(live);
        return switch (own) {
            case 0, 2, 10, 12 -> on ? newborn : own;
            case 1, 9, 11 -> on && !besideSix ? own : own + 1;
            case 3, 5 -> on && !besideSix ? own : 4;
            case 4 -> on ? 3 : 4;
            case 6 -> 6;
            case 7, 8 -> besideSix ? 0 : on ? 7 : 8;
            case 14 -> besideSix || !on ? 0 : newborn;
            case 16 -> besideSix ? 0 : on ? newborn : !live.isEmpty() || near.contains(14) ? 14 : own;
            case 18 -> besideSix ? 0 : on ? newborn : near.contains(22) ? 22 : own;
            case 20 -> besideSix ? 0 : on ? newborn : near.contains(18) ? 18 : own;
            case 22 -> besideSix ? 0 : on ? newborn : near.contains(20) ? 20 : own;
            case 24 ->
                besideSix ? 0 : on ? newborn : !live.isEmpty() || near.contains(14) || near.contains(18) ? 18 : own;
            default -> besideSix || !on ? 0 : own;
        };
    }

    private static int newborn(Set<Integer> live) {
        for (int state : live) {
            if (state >= 9 && (live.size() == 1 || live.equals(Set.of(state >= 13 ? 3 : 7, state)))) {
                return state;
            }
        }
        return live.stream().allMatch(state -> state == 7 || state >= 13) ? 13 : 1;
    }

    private int investigated(StateOracle.View view) {
        int own = view.at(0, 0);
        List<Integer> near = neighbours(view);
        if (own > 1) {
            return Map.of(6, 7, 7, 6, 10, 11, 11, 10, 12, 13, 13, 12, 19, 20, 20, 19)
                    .getOrDefault(own, own);
        }
        if (!Collections.disjoint(near, own == 1 ? Set.of(2, 3, 6, 7, 14, 16) : Set.of(8, 9, 12, 13, 14))) {
            return 1 - own;
        }
        if (own == 0 && (near.contains(15) || near.contains(16)) && !near.contains(1)) {
            return 0;
        }
        return isOn(view, own == 1, Set.of(1, 2, 4, 6, 8, 10, 12, 15, 16, 17 + own, 19 + own)::contains) ? 1 : 0;
    }

    private StateOracle.Sample largerThanLife() {
        char shape = "MMNC2BD+X*#HA3LG".charAt(random.nextInt(16));
        int radius = shape == 'G' || shape == 'L'
                ? 1 + random.nextInt(2)
                : List.of(1, 2, 3, 5, 9).get(random.nextInt(5));
        int range = shape == 'L' ? 2 * radius : radius;
        List<int[]> weights = new ArrayList<>();
        for (int y = -radius; y <= radius; y++) {
            for (int x = -range; x <= range; x++) {
                int weight = shape == 'G'
                        ? (radius + 1 - Math.abs(x)) * (radius + 1 - Math.abs(y))
                        : (x != 0 || y != 0) && isIn(shape, radius, x, y) ? 1 : 0;
                if (weight != 0) {
                    weights.add(new int[] {x, y, weight});
                }
            }
        }
        int most = weights.stream().mapToInt(each -> each[2]).sum();
        int states = random.nextBoolean() ? 2 : 3 + random.nextInt(4);
        boolean hasB0 = states == 2 && random.nextInt(3) == 0;
        List<List<Integer>> counts = IntStream.range(0, 2)
                .mapToObj(own -> IntStream.rangeClosed(0, most)
                        .filter(count -> own + count == 0 ? hasB0 : random.nextInt(5) < 2)
                        .boxed()
                        .toList())
                .toList();
        boolean strobes = hasB0 && !counts.get(1).contains(most);
        Function<List<Integer>, String> list =
                all -> all.stream().map(String::valueOf).collect(Collectors.joining(","));
        String name = "R" + radius + ",C" + states + ",S" + list.apply(counts.get(1)) + ",B" + list.apply(counts.get(0))
                + ",N" + shape;
        return new StateOracle.Sample(name, "", states, range, (view, isOddPlace, generation) -> {
            // Under B0 the cells in view are those that differ from the background.
            int before = hasB0 && (!strobes || generation % 2 == 1) ? 1 : 0;
            int after = hasB0 && (!strobes || generation % 2 == 0) ? 1 : 0;
            int count = 0;
            for (int[] at : weights) {
                count += (view.at(at[0], shape == 'L' && isOddPlace ? -at[1] : at[1]) ^ before) == 1 ? at[2] : 0;
            }
            int own = view.at(0, 0) ^ before;
            return (own <= 1 && counts.get(own).contains(count) ? 1 : own == 0 ? 0 : (own + 1) % states) ^ after;
        });
    }

    private static boolean isIn(char shape, int r, int x, int y) {
        return switch (shape) {
            case 'N' -> Math.abs(x) + Math.abs(y) <= r;
            case 'C' -> Math.hypot(x, y) < r + 0.5;
            case '2' -> Math.hypot(x, y) <= r;
            case 'B' -> ((x + y) & 1) == 1;
            case 'D' -> ((x + y) & 1) == 0;
            case '+' -> x * y == 0;
            case 'X' -> x * x == y * y;
            case '*' -> isIn('+', r, x, y) || isIn('X', r, x, y);
            case '#' -> x * x == 1 || y * y == 1;
            case 'H' -> Math.abs(x - y) <= r;
            case 'A' -> x * y == 0 || x == y;
            case '3' -> (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0);
            case 'L' -> Math.abs(x) <= (y < 0 ? 2 * r + 1 + y : 2 * r - y);
            default -> true;
        };
    }

    /** Each input is a state or a variable of its own that takes any. Such a line fits or not, whatever the order of trying. */
    private StateOracle.Sample table() {
        int states = 2 + random.nextInt(3);
        int turns = random.nextBoolean() ? 1 : ring.length;
        boolean permutes = random.nextInt(4) == 0;
        String any =
                IntStream.range(0, states).mapToObj(Integer::toString).collect(Collectors.joining(",", "={", "}\n"));
        StringBuilder file = new StringBuilder("@RULE Random\n@TABLE\nn_states:" + states + "\nneighborhood:"
                + Map.of("", "Moore", "V", "vonNeumann", "H", "hexagonal").get(suffix) + "\nsymmetries:"
                + (permutes ? "permute" : turns == 1 ? "none" : "rotate" + turns) + "\n");
        IntStream.rangeClosed(0, ring.length)
                .forEach(i -> file.append("var v").append(i).append(any));
        List<int[]> lines = new ArrayList<>();
        for (int n = 0; n < 12; n++) {
            int[] line = IntStream.rangeClosed(0, ring.length + 1)
                    .map(i -> i == 1
                            ? 1 + random.nextInt(states - 1)
                            : i > ring.length || random.nextInt(3) == 0 ? random.nextInt(states) : -1)
                    .toArray();
            lines.add(line);
            file.append(IntStream.range(0, line.length)
                    .mapToObj(i -> line[i] < 0 ? "v" + i : Integer.toString(line[i]))
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return near(
                "Random",
                file.toString(),
                states,
                view -> lines.stream()
                        .filter(line -> (line[0] < 0 || line[0] == view.at(0, 0))
                                && fits(line, neighbours(view), turns, permutes))
                        .findFirst()
                        .map(line -> line[line.length - 1])
                        .orElse(view.at(0, 0)));
    }

    private static boolean fits(int[] line, List<Integer> near, int turns, boolean permutes) {
        List<Integer> unused = new ArrayList<>(near);
        return permutes
                ? IntStream.range(0, near.size())
                        .allMatch(i -> line[1 + i] < 0 || unused.remove(Integer.valueOf(line[1 + i])))
                : IntStream.range(0, turns)
                        .anyMatch(turn -> IntStream.range(0, near.size())
                                .allMatch(i -> line[1 + i] < 0 || line[1 + i] == near.get((i + turn) % near.size())));
    }

    /** Each level has three nodes, of which the first leads empty space to state 0. */
    private StateOracle.Sample tree() {
        int states = 2 + random.nextInt(4);
        int[][] all = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
        int[][] order = Arrays.copyOfRange(all, random.nextBoolean() ? 0 : 4, all.length);
        int[][] nodes = new int[3 * order.length - 2][states];
        StringBuilder file = new StringBuilder("@RULE Random\n@TREE\nnum_states=" + states + "\nnum_neighbors="
                + (order.length - 1) + "\nnum_nodes=" + nodes.length + "\n");
        for (int n = 0; n < nodes.length; n++) {
            int level = n / 3;
            boolean isFirst = n % 3 == 0;
            Arrays.setAll(
                    nodes[n],
                    state -> Math.max(0, 3 * level - 3)
                            + (isFirst && state == 0 ? 0 : random.nextInt(level == 0 ? states : 3)));
            file.append(level + 1)
                    .append(IntStream.of(nodes[n])
                            .mapToObj(entry -> " " + entry)
                            .collect(Collectors.joining()))
                    .append('\n');
        }
        return near("Random", file.toString(), states, view -> {
            int entry = nodes.length - 1;
            for (int[] at : order) {
                entry = nodes[entry][view.at(at[0], at[1])];
            }
            return entry;
        });
    }
}
