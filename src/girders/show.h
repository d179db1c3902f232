/* The scene of a girders state. */
#ifndef TUMBLEDOWN_GIRDERS_SHOW_H
#define TUMBLEDOWN_GIRDERS_SHOW_H

#include "girders/state.h"

void girders_show(const struct girders_state *state, const struct layout *layout,
                  struct scene *scene);

#endif
