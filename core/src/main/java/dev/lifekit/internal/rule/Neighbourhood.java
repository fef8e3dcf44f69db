package dev.lifekit.internal.rule;

import java.util.Locale;

/** The neighbours that a rule looks at. The hexagonal one leaves out north-east and south-west. */
enum Neighbourhood {
    MOORE("", 0b111_101_111),
    VON_NEUMANN("V", 0b010_101_010),
    HEXAGONAL("H", 0b110_101_011);

    final String suffix;
    final int cells;

    Neighbourhood(String suffix, int cells) {
        this.suffix = suffix;
        this.cells = cells;
    }

    static Neighbourhood ofSuffix(String rule) {
        String upper = rule.toUpperCase(Locale.ROOT);
        return upper.endsWith(HEXAGONAL.suffix) ? HEXAGONAL : upper.endsWith(VON_NEUMANN.suffix) ? VON_NEUMANN : MOORE;
    }

    int size() {
        return Integer.bitCount(cells);
    }

    /** How many bytes a MAP rule for this neighbourhood spells. */
    int mapBytes() {
        return (2 << size()) / Byte.SIZE;
    }

    /** A block's place in such a rule: its number with the ignored cells squeezed out. */
    int mapIndex(int block) {
        int index = 0;
        for (int bit = 8; bit >= 0; bit--) {
            if ((((cells | Transition.CENTRE) >> bit) & 1) != 0) {
                index = 2 * index + ((block >> bit) & 1);
            }
        }
        // Golly puts the bottom row of a hexagonal block first: S SE W C E NW N.
        return this == HEXAGONAL ? ((index & 0b11) << 5) | (index & 0b11100) | (index >> 5) : index;
    }

    Transition fromMap(byte[] map) {
        return Transition.of(block -> ((map[mapIndex(block) / 8] << (mapIndex(block) % 8)) & 0x80) != 0);
    }

    byte[] toMap(Transition transition) {
        byte[] map = new byte[mapBytes()];
        for (int block = 0; block < Transition.BLOCKS; block++) {
            if (transition.lives(block)) {
                map[mapIndex(block) / 8] |= (byte) (0x80 >> (mapIndex(block) % 8));
            }
        }
        return map;
    }
}
