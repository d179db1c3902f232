/* Works out a stage's layout: stands its markers on their girders, and picks the classic places for
 * what it does not mark. */
#ifndef TUMBLEDOWN_GIRDERS_SURVEY_H
#define TUMBLEDOWN_GIRDERS_SURVEY_H

#include "girders/layout.h"

/* The stage must outlive the layout. */
bool survey_stage(struct layout *layout, const struct stage *stage, struct error *error);

#endif
