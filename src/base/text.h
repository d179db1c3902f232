/* UTF-8 text, whatever the locale. Text from outside, such as a file's name, is made safe to show.
 */
#ifndef TUMBLEDOWN_BASE_TEXT_H
#define TUMBLEDOWN_BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { TEXT_LETTER_CAPACITY = 5, TEXT_CLUSTER_CAPACITY = 40, TEXT_CLUSTER_MOST_COLUMNS = 15 };

/* What a reader takes for one letter: a character and all that is joined to it. */
struct text_cluster {
    char bytes[TEXT_CLUSTER_CAPACITY];
    int columns; /* the most that a terminal gives it; 0 if it is invisible */
};

/* Takes one character off *text. Controls and broken bytes come back as '?'; the end as 0. */
uint32_t text_next(const char **text);
/* Likewise; false at the end. Marks past what a cluster holds are dropped. */
bool text_next_cluster(const char **text, struct text_cluster *cluster);
int text_count_clusters(const char *text);
int text_columns(const char *text);
/* The bytes of as many whole clusters as fit. */
int text_fit(const char *text, int columns);
/* The spaces that make the text up to so many columns. */
int text_padding(const char *text, int columns);
void text_print(FILE *stream, const char *text);

/* Returns the bytes used, or 0 if they do not begin with a whole character. */
int text_decode(uint32_t *letter, const uint8_t *bytes, int length);
/* With a NUL after it. Returns its length. */
int text_encode(char bytes[TEXT_LETTER_CAPACITY], uint32_t letter);
bool text_is_printable(uint32_t letter);

uint32_t text_lower(uint32_t letter);
uint32_t text_upper(uint32_t letter);

#endif
