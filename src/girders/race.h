/* What differs in a race: no life is lost, and the hero goes on from a little way back. */
#ifndef TUMBLEDOWN_GIRDERS_RACE_H
#define TUMBLEDOWN_GIRDERS_RACE_H

#include "girders/state.h"

void race_start(struct girders_state *state);
void race_note_foothold(struct girders_state *state, const struct layout *layout);
/* Once a mistake has been shown. */
void race_go_on(struct girders_state *state);
/* By height, out of SCENE_FULL. */
int race_part_climbed(const struct girders_state *state, const struct layout *layout);

#endif
