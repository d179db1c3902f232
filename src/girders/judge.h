/* Whether a girders stage can be won, and what its painter should know. */
#ifndef TUMBLEDOWN_GIRDERS_JUDGE_H
#define TUMBLEDOWN_GIRDERS_JUDGE_H

#include "game/game.h"
#include "girders/board.h"

void girders_judge(const struct board *board, struct verdict *verdict);

#endif
