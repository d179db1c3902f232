/* The panels over a run, and its hints, with the keys as the player has bound them. */
#ifndef TUMBLEDOWN_UI_CARDS_H
#define TUMBLEDOWN_UI_CARDS_H

#include "draw/view.h"
#include "run/run.h"

/* While a stage waits for the first key. */
void cards_draw_start(struct picture *picture, const struct run *run);
void cards_draw_pause(struct picture *picture, const struct key_names *keys);
void cards_draw_count(struct picture *picture, int count);
void cards_draw_results(struct picture *picture, const struct key_names *keys,
                        const struct run *run);
/* `game` is NULL for every one. */
void cards_draw_help(struct picture *picture, const struct key_names *keys,
                     const struct game_type *game);
void cards_draw_hints(struct picture *picture, const struct key_names *keys,
                      const struct game_type *game);

#endif
