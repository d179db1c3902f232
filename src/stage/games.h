/* The one list of the games. Each row's name stands for `NAME_game` in run/games.c and `NAME_view`
 * in ui/views.c, and ends with the rest of its `struct game_entry`. Replays store their order. */
#ifndef TUMBLEDOWN_STAGE_GAMES_H
#define TUMBLEDOWN_STAGE_GAMES_H

#include <stdbool.h>

/* clang-format off */
#define GAMES(ROW) \
    ROW(GIRDERS, girders, .most_pixels = 1000000, .sign = "it has girders, so it is a stage") \
    ROW(HILLS, hills, .most_pixels = 16000000, .sign = "no girders: it is a course,", .has_endless = true)

#define AS_KIND(id, ...) GAME_##id,
enum game_kind { GAMES(AS_KIND) GAME_COUNT };
#undef AS_KIND
/* clang-format on */

/* The game that the campaign and packs are of. */
#define GAME_OF_PACKS GAME_GIRDERS

/* What must be known of a game to read its files. */
struct game_entry {
    const char *name;
    int most_pixels;  /* of a stage */
    const char *sign; /* why a stage is for this game, as said before "for `tumbledown NAME`" */
    bool has_endless; /* it makes its own ground when it has no stage */
};

extern const struct game_entry games[GAME_COUNT];

/* GAME_COUNT for any other word. */
enum game_kind games_named(const char *name);

#endif
