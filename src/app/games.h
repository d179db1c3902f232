/* The games, by kind. */
#ifndef TUMBLEDOWN_APP_GAMES_H
#define TUMBLEDOWN_APP_GAMES_H

#include "game/game.h"
#include "girders/girders.h"
#include "hills/hills.h"

static inline const struct game_type *games_type(enum game_kind kind)
{
    return kind == GAME_GIRDERS ? &girders_game : &hills_game;
}

#endif
