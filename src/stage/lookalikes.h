/* Scenery that has nearly a legend colour. A blob in the exact colour is always what the legend
 * says; one in a near colour must also have the size and the place of such a thing. */
#ifndef TUMBLEDOWN_STAGE_LOOKALIKES_H
#define TUMBLEDOWN_STAGE_LOOKALIKES_H

#include "stage/paints.h"

/* Makes scenery of the blobs that fail, and notes them and those that are doubtful. */
void lookalikes_drop(struct paints *paints, struct notes *notes);
/* For a noisy picture that was not painted in the legend's colours. There a near colour is chance,
 * unless both a start and a goal show that markers were meant. */
void lookalikes_drop_if_unmarked(struct paints *paints);
/* Notes scenery that just missed a legend colour, or that stands where a ladder would. */
void lookalikes_note_scenery(const struct paints *paints, const struct census *census,
                             struct notes *notes);

#endif
