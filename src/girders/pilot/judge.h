/* Whether a girders stage can be won, and what its painter should know. */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_JUDGE_H
#define TUMBLEDOWN_GIRDERS_PILOT_JUDGE_H

#include "game/game.h"
#include "girders/layout.h"

void girders_judge(const struct layout *layout, struct verdict *verdict);

#endif
