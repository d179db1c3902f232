/* ncurses, as the model of what the terminal shows. It is told each cell that may have changed,
 * finds those that have, and writes them in its dialect. There is one model at a time. */
#ifndef TUMBLEDOWN_TERM_MODEL_H
#define TUMBLEDOWN_TERM_MODEL_H

#include "base/buffer.h"
#include "base/error.h"
#include "term/strokes.h"

struct model;

/* NULL on failure. */
struct model *model_open(struct error *error);
void model_close(struct model *model);
/* Blank, on a terminal that may show anything. */
void model_restart(struct model *model, struct point size);

/* A frame's cells go by rows, from left to right. */
void model_put(struct model *model, struct point cell, struct mark mark);
/* Ends a frame. What ncurses wrote for it is lent until the next begins. */
struct buffer model_finish(struct model *model);

/* These follow what has been done to the terminal, before a frame's cells. */
/* Deletes cells, or inserts them if `count` is negative. */
void model_edit_row(struct point at, int count);
void model_scroll(int top, int bottom, int up);

#endif
