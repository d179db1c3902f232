/* Markers under smoothing or JPEG noise. They are so small that no pixel keeps their colour, and
 * some take on another marker's. So each dab of paint is taken whole, and told by its hue. */
#ifndef TUMBLEDOWN_STAGE_DABS_H
#define TUMBLEDOWN_STAGE_DABS_H

#include "stage/paints.h"

/* After the girders and ladders have their edges. */
void dabs_identify(struct paints *paints, bool is_noisy);

#endif
