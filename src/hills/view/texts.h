/* What hills says: its status bar, help, hints and cards, as `struct view_type` lays out. */
#ifndef TUMBLEDOWN_HILLS_VIEW_TEXTS_H
#define TUMBLEDOWN_HILLS_VIEW_TEXTS_H

#include "draw/view.h"

void hills_texts_draw_status(struct picture *picture, const struct shot *shot);
void hills_texts_add_help(struct panel *panel, const struct key_names *keys, bool is_roomy);
void hills_texts_write_hints(char hints[HINTS_CAPACITY], const struct key_names *keys);
void hills_texts_add_advice(struct panel *panel, const struct scene *scene);
void hills_texts_add_result(struct panel *panel, int progress, bool is_one_stage);

#endif
