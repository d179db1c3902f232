/* A small stage for each game, to start painting from. */
#ifndef TUMBLEDOWN_STAGE_STARTER_H
#define TUMBLEDOWN_STAGE_STARTER_H

#include "stage/image.h"
#include "stage/legend.h"

struct image starter_paint(enum game_kind game);

#endif
