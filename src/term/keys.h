/* What a character or a control sequence from the terminal means. EVENT_NONE if nothing. */
#ifndef TUMBLEDOWN_TERM_KEYS_H
#define TUMBLEDOWN_TERM_KEYS_H

#include "term/event.h"
#include "term/sequence.h"

struct event keys_from_character(uint32_t character);
/* The byte after "ESC O". */
struct event keys_from_keypad(uint8_t final);
struct event keys_from_old_mouse(uint8_t code);
struct event keys_from_sequence(const struct sequence *sequence, bool has_protocol);

#endif
