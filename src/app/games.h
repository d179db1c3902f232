/* The games, by kind. */
#ifndef TUMBLEDOWN_APP_GAMES_H
#define TUMBLEDOWN_APP_GAMES_H

#include "game/game.h"
#include "girders/girders.h"
#include "hills/hills.h"

static inline const struct game_rules *games_rules(enum game_kind kind)
{
    return kind == GAME_GIRDERS ? &girders_rules : &hills_rules;
}

#endif
