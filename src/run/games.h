/* Each game's interface, by its kind. */
#ifndef TUMBLEDOWN_RUN_GAMES_H
#define TUMBLEDOWN_RUN_GAMES_H

#include "game/game.h"

#define AS_DECLARATION(id, name, ...) extern const struct game_type name##_game;
GAMES(AS_DECLARATION)
#undef AS_DECLARATION

static inline const struct game_type *games_type(enum game_kind kind)
{
#define AS_TYPE(id, name, ...) [GAME_##id] = &name##_game,
    static const struct game_type *const types[GAME_COUNT] = {GAMES(AS_TYPE)};
#undef AS_TYPE
    return types[kind];
}

#endif
