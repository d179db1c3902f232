/* Hills as a game. Without a stage it is endless. */
#ifndef TUMBLEDOWN_HILLS_HILLS_H
#define TUMBLEDOWN_HILLS_HILLS_H

#include "game/game.h"

extern const struct game_type hills_game;

#endif
