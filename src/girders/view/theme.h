/* The looks of girders stages. A stage's sort key picks one, so a new one goes last. */
#ifndef TUMBLEDOWN_GIRDERS_VIEW_THEME_H
#define TUMBLEDOWN_GIRDERS_VIEW_THEME_H

#include "draw/ink.h"

enum girders_role {
    ROLE_GIRDER,
    ROLE_TRUSS,
    ROLE_LADDER,
    ROLE_NIGHT, /* this and the next two make the wallpaper */
    ROLE_FAR,
    ROLE_GLINT,
    GIRDERS_ROLE_COUNT,
};

enum wallpaper {
    WALLPAPER_SKYLINE,
    WALLPAPER_STARS,
    WALLPAPER_BRICKS,
    WALLPAPER_PIPES,
    WALLPAPER_CRANES,
    WALLPAPER_HARBOUR,
    WALLPAPER_GEARS
};

struct girders_theme {
    enum wallpaper wallpaper;
    struct shade shades[GIRDERS_ROLE_COUNT];
};

extern const struct girders_theme girders_themes[];
extern const int girders_theme_count;

/* Numbers past the last start over. */
const struct girders_theme *girders_theme_numbered(int theme);
ink_t girders_theme_ink(int theme, enum girders_role role);
void girders_theme_fill_inks(struct swatch *swatches);

#endif
