/* Whether a stage can be won, and what its painter should know. Places in its texts are those that
 * --probes shows for the hero or the cart when it is there. A zeroed verdict is an empty one. */
#ifndef TUMBLEDOWN_GAME_VERDICT_H
#define TUMBLEDOWN_GAME_VERDICT_H

#include "base/maths.h"
#include "stage/legend.h"
#include "stage/notes.h"

enum ruling {
    RULING_UNDECIDED, /* the search was given up */
    RULING_CANNOT_BE_WON,
    RULING_OK,
};

struct point_list {
    struct point *items;
    int count, capacity;
};

struct verdict {
    enum ruling ruling;
    char summary[320];
    struct notes notes;
    /* The rest is for drawing, in the stage's pixels. */
    struct point_list trail; /* where the player went */
    struct point_list reach; /* where it can get to, if that is not far enough */
    struct point_list things[PAINT_COUNT];
    bool has_break;
    struct point break_from, break_to;
};

/* "ok", "cannot be won" or "undecided". */
const char *verdict_word(enum ruling ruling);
void verdict_rule(struct verdict *verdict, enum ruling ruling, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void verdict_add_point(struct point_list *points, struct point point);
/* Notes, say, "2 hammers at x=8 y=16, x=90 y=16", if there are any. `remark` follows it. */
void verdict_list(struct verdict *verdict, const char *name, const struct point_list *places,
                  const char *remark);
void verdict_free(struct verdict *verdict);

#endif
