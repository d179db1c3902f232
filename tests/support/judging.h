/* What `check` makes of a picture. */
#ifndef TUMBLEDOWN_SUPPORT_JUDGING_H
#define TUMBLEDOWN_SUPPORT_JUDGING_H

#include "game/verdict.h"
#include "stage/stage.h"

struct judged {
    uint32_t hash;
    struct point size;
    struct verdict verdict;
    char notes[4096]; /* the stage's and the verdict's, a line each */
};

/* Frees the image. The result lasts until the next. */
const struct judged *judging_image(struct image image);

#endif
