/* The hills' sky, far ridge and banded ground, downsampled from the grid a column at a time. */
#ifndef TUMBLEDOWN_HILLS_VIEW_GROUND_H
#define TUMBLEDOWN_HILLS_VIEW_GROUND_H

#include "draw/canvas.h"
#include "draw/ink.h"
#include "draw/view.h"
#include "game/lands.h"

struct landscape {
    double scale;   /* grid pixels to one of the screen */
    int far_column; /* how far the far layer has gone by */
    int far_top_y;  /* where the far layer's top is, in the canvas's world */
};

void hills_ground_draw(const struct canvas *canvas, const struct shot *shot,
                       struct landscape landscape);

void hills_ground_fill_inks(struct swatch *swatches);

_Static_assert(LANDS_MOST *LAND_ROLE_COUNT <= INKS_PER_GAME, "each land needs inks of its own");

static inline ink_t hills_land_ink(int land, enum land_role role)
{
    return (ink_t)(ink_of_game(GAME_HILLS) + floor_modulo(land, land_count) * LAND_ROLE_COUNT +
                   (int)role);
}

static inline int hills_land_at(const struct status *status, int grid_x)
{
    return grid_x < status->next_theme_x ? status->theme : status->next_theme;
}

#endif
