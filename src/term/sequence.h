/* The parts of a control sequence, for both directions: ncurses' output and the keyboard's. */
#ifndef TUMBLEDOWN_TERM_SEQUENCE_H
#define TUMBLEDOWN_TERM_SEQUENCE_H

#include <stdint.h>

enum { SEQUENCE_MOST_FIELDS = 8, SEQUENCE_MOST_PARTS = 3, SEQUENCE_ESCAPE = 0x1B };

/* CSI, a leader such as '?', fields split by ';' into parts split by ':', and a final byte. */
struct sequence {
    uint8_t leader, final;
    int count;
    int fields[SEQUENCE_MOST_FIELDS][SEQUENCE_MOST_PARTS]; /* 0 where left out */
};

/* Reads what follows "ESC [". Returns the bytes used, or -1 if there are not yet enough. A control
 * byte breaks the sequence off: it is left unread, and `final` is 0. */
int sequence_read(struct sequence *sequence, const uint8_t *bytes, int length);
/* Reads one UTF-8 character. Returns the bytes used, or -1 likewise. A broken one reads as 0. */
int sequence_read_character(uint32_t *character, const uint8_t *bytes, int length);

#endif
