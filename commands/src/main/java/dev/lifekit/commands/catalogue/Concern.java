package dev.lifekit.commands.catalogue;

/** Something that a collection's maintainer must look at. */
record Concern(Kind kind, String text) {
    /** In the order in which the site lists them. */
    enum Kind {
        UNREADABLE("unreadable file", "unreadable files"),
        FALSE_CLAIM("false claim", "false claims"),
        UNCONFIRMED_CLAIM("claim that could not be confirmed", "claims that could not be confirmed"),
        DISAGREEMENT("name whose files disagree", "names whose files disagree"),
        DUPLICATE("set of duplicates", "sets of duplicates"),
        WARNING("warning", "warnings"),
        NOT_ANALYSED("pattern that could not be analysed", "patterns that could not be analysed");

        private final String one;
        private final String many;

        Kind(String one, String many) {
            this.one = one;
            this.many = many;
        }

        String label() {
            return many;
        }

        String count(int number) {
            return number + " " + (number == 1 ? one : many);
        }
    }
}
