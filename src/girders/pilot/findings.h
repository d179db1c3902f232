/* What `check` lists of a girders stage, and warns of, whether or not it can be won. */
#ifndef TUMBLEDOWN_GIRDERS_PILOT_FINDINGS_H
#define TUMBLEDOWN_GIRDERS_PILOT_FINDINGS_H

#include "game/verdict.h"
#include "girders/layout.h"
#include "girders/pilot/route.h"

/* `route` has been explored from the start. */
void findings_note(const struct layout *layout, const struct route *route, struct verdict *verdict);

#endif
