/* Girders as a game. */
#ifndef TUMBLEDOWN_GIRDERS_GIRDERS_H
#define TUMBLEDOWN_GIRDERS_GIRDERS_H

#include "game/game.h"

extern const struct game_type girders_game;

#endif
