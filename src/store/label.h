/* Names of players and stages as they are stored and shown. */
#ifndef TUMBLEDOWN_STORE_LABEL_H
#define TUMBLEDOWN_STORE_LABEL_H

enum { LABEL_CAPACITY = 68, LABEL_MOST_NAME_LETTERS = 16 };

_Static_assert(LABEL_CAPACITY > 4 * LABEL_MOST_NAME_LETTERS, "a letter takes up to four bytes");

/* Keeps up to `most_letters` that are visible, and puts an apostrophe before what a spreadsheet
 * would take for a formula. Cleaning a clean label changes nothing. */
void label_clean(char label[LABEL_CAPACITY], const char *text, int most_letters);

#endif
