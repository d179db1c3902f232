/* Names of players and boards, in any script, as they are stored, shown and compared. */
#ifndef TUMBLEDOWN_STORE_NAME_H
#define TUMBLEDOWN_STORE_NAME_H

#include <stdbool.h>

enum { NAME_CAPACITY = 200, NAME_MOST_LETTERS = 16, NAME_MOST_COLUMNS = 2 * NAME_MOST_LETTERS };

/* Composes the letters, keeps one space between words, and drops what is invisible or would turn
 * the text around. A blank name comes out empty. Cleaning a clean one changes nothing. */
void name_clean(char name[NAME_CAPACITY], const char *text);
/* Also cuts it to the length of a player's. False if it is blank. */
bool name_of_player(char name[NAME_CAPACITY], const char *text);
/* The same for all spellings of one name, by NFKC case folding. The caller frees it. */
char *name_fold(const char *name);

/* For a file that a spreadsheet may open: an apostrophe goes before what it would take for a
 * formula, and in place of a double quote. */
struct name_guarded {
    char text[NAME_CAPACITY + 1];
} name_guard(const char *name);
const char *name_without_guard(const char *guarded);

#endif
