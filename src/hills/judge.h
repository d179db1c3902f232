/* Whether a course can be driven, and what its painter should know. */
#ifndef TUMBLEDOWN_HILLS_JUDGE_H
#define TUMBLEDOWN_HILLS_JUDGE_H

#include "hills/state.h"
#include "hills/track.h"

void hills_judge(const struct hills_state *start, const struct track *track,
                 struct verdict *verdict);

#endif
