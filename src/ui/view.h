/* A camera on either game. */
#ifndef TUMBLEDOWN_UI_VIEW_H
#define TUMBLEDOWN_UI_VIEW_H

#include "draw/ink.h"
#include "draw/view.h"

/* A zeroed one is closed. */
struct view {
    const struct view_type *type;
    void *camera;
};

const struct view_type *view_type_of(enum game_kind game);
void view_fill_palette(struct swatch swatches[INK_COUNT]);

/* Closes it first. Open it again whenever the ground changes. */
void view_open(struct view *view, enum game_kind game);
void view_close(struct view *view);
/* Once a tick, and before the first drawing. */
void view_advance(struct view *view, const struct backdrop *backdrop, const struct scene *scene);
/* Fills the shot's area. */
void view_draw(struct view *view, struct picture *picture, const struct shot *shot);
/* With the status bar, and the line of --probes. */
void view_draw_whole(struct view *view, struct picture *picture, const struct shot *shot);
/* Does nothing unless the shot shows the probes. */
void view_draw_probe_line(struct picture *picture, const struct shot *shot);
/* Between the status bar and the hints. */
struct box view_area(const struct picture *picture);

#endif
