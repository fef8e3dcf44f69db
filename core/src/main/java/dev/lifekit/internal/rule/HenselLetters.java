package dev.lifekit.internal.rule;

/**
 * Alan Hensel's letters for the arrangements of a cell's neighbours, up to rotation and reflection. They let a rule
 * tell apart blocks with the same count: {@code B2a} gives birth on the first of these, but not on the others.
 *
 * <pre>
 * . o o     . o .     . o .
 * . x .     . x o     . x .
 * . . .     . . .     . o .
 *  2a        2e        2i
 * </pre>
 */
final class HenselLetters {
    /**
     * One arrangement for each letter of one to four neighbours, as the eight neighbours clockwise from north. Five to
     * seven neighbours take the letter of the arrangement that their dead neighbours make.
     */
    private static final String ARRANGEMENTS = "c01000000 e10000000"
            + " a11000000 c01010000 e10100000 i10001000 k10010000 n01000100"
            + " a11100000 c01010100 e10101000 i01110000 j10110000 k10100100 n11010000 q11000100 r11001000 y10010100"
            + " a11110000 c01010101 e10101010 i11011000 j10101100 k10110100 n01110100 q11100100 r11101000"
            + " t10011100 w01101100 y11010100 z11001100";

    private static final int NORTH = 128;
    private static final int NORTH_EAST = 64;
    private static final int EAST = 8;
    private static final int SOUTH_EAST = 1;
    private static final int SOUTH = 2;
    private static final int SOUTH_WEST = 4;
    private static final int WEST = 32;
    private static final int NORTH_WEST = 256;

    /** The neighbours' bits in a block's number, in the order of an arrangement's digits. */
    private static final int[] CLOCKWISE = {NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST};

    /** A quarter turn moves each neighbour on by this many places. */
    private static final int QUARTER_TURN = 2;

    private static final int AS_WRITTEN = 1;
    private static final int MIRRORED = -1;
    private static final char[] LETTERS = new char[Transition.BLOCKS];

    static {
        for (String arrangement : ARRANGEMENTS.split(" ", -1)) {
            for (int turn = 0; turn < 8; turn += QUARTER_TURN) {
                assignLetter(arrangement, turn, AS_WRITTEN);
                assignLetter(arrangement, turn, MIRRORED);
            }
        }
    }

    private HenselLetters() {}

    /** Gives a letter to one image of its arrangement, and to the block with the opposite neighbours. */
    private static void assignLetter(String arrangement, int turn, int direction) {
        int block = 0;
        for (int i = 0; i < 8; i++) {
            block |= arrangement.charAt(1 + i) == '1' ? CLOCKWISE[(turn + direction * i) & 7] : 0;
        }
        LETTERS[block] = arrangement.charAt(0);
        if (Integer.bitCount(block) < 4) {
            LETTERS[Transition.NEIGHBOURS - block] = arrangement.charAt(0);
        }
    }

    /** The letter for a block's neighbours. Zero and eight neighbours have none, and give the character 0. */
    static char of(int block) {
        return LETTERS[block & Transition.NEIGHBOURS];
    }

    /** The letters that may follow a count, in alphabetical order. */
    static String after(int count) {
        return switch (Math.min(count, 8 - count)) {
            case 0 -> "";
            case 1 -> "ce";
            case 2 -> "aceikn";
            case 3 -> "aceijknqry";
            default -> "aceijknqrtwyz";
        };
    }
}
