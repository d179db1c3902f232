/* What is drawn over a race: its standings, and the cards before and after. */
#ifndef TUMBLEDOWN_UI_RACE_CARDS_H
#define TUMBLEDOWN_UI_RACE_CARDS_H

#include "draw/view.h"
#include "run/field.h"

/* Those other than `followed` who are to be seen, for a shot. Returns how many. */
int race_cards_list_rivals(struct rival rivals[CUP_SEATS], const struct field *field,
                           const struct entrant *followed);
/* Under the two rows of race_cards_draw_standings(). */
struct box race_cards_area(const struct picture *picture);
/* `followed` may be NULL. */
void race_cards_draw_standings(struct picture *picture, const struct field *field,
                               const struct entrant *followed, const struct shot *shot);
void race_cards_draw_count(struct picture *picture, const struct race_plan *plan, micros_t left);
void race_cards_draw_results(struct picture *picture, const struct field *field);
/* With the last cup's standings, if `field` is that of its last round. */
void race_cards_add_lobby(struct panel *panel, const struct cup *cup, const struct field *field,
                          const char *title, micros_t now);

#endif
