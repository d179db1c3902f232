/* From a picture to the stage that it shows. */
#ifndef TUMBLEDOWN_STAGE_INTERPRET_H
#define TUMBLEDOWN_STAGE_INTERPRET_H

#include "stage/stage.h"

/* On failure there is nothing to free. */
bool interpret_image(struct stage *stage, const struct image *image, struct error *error);
/* The art is of the stage's size, or enlarged by a whole factor. */
bool interpret_art(struct stage *stage, const struct image *art, struct error *error);

#endif
