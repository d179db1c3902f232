/* The looks of girders stages and of the hills' lands. A new one is a row in theme.c. */
#ifndef TUMBLEDOWN_DRAW_THEME_H
#define TUMBLEDOWN_DRAW_THEME_H

#include <stdint.h>

/* A colour as picked for 256, 16 and 8 colours, and its exact value if that is not the first's. */
struct shade {
    uint8_t of_256, of_16, of_8;
    uint32_t rgb;
};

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

enum hills_role {
    ROLE_SKY,
    ROLE_CLOUD,
    ROLE_RIDGE,
    ROLE_GRASS,
    ROLE_TOPSOIL,
    ROLE_SUBSOIL,
    ROLE_SEAM,
    ROLE_BEDROCK,
    ROLE_PEBBLE,
    ROLE_ROCK,
    ROLE_ROCK_LIGHT,
    ROLE_TYRE,
    HILLS_ROLE_COUNT,
};

enum ridge { RIDGE_ROLLING, RIDGE_MESAS, RIDGE_PINES, RIDGE_PEAKS };

struct hills_theme {
    const char *name;
    enum ridge ridge;
    enum { SKY_CLOUDS, SKY_SPECKS } sky;
    struct shade shades[HILLS_ROLE_COUNT];
};

enum { GIRDERS_THEME_COUNT = 12, HILLS_THEME_COUNT = 6 };

extern const struct girders_theme girders_themes[GIRDERS_THEME_COUNT];
extern const struct hills_theme hills_themes[HILLS_THEME_COUNT];

#endif
