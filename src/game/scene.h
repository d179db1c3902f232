/* All that drawing sees of one tick, beside the ground: sprites and status numbers.
 * Replays store the numbers of these enums, so entries are only ever added, at the end. */
#ifndef TUMBLEDOWN_GAME_SCENE_H
#define TUMBLEDOWN_GAME_SCENE_H

#include "base/maths.h"
#include "grid/probe.h"

/* A girders sprite is placed by its feet, a hills sprite by its centre. */
enum sprite_kind {
    SPRITE_HERO,
    SPRITE_BARREL,
    SPRITE_DRUM, /* pose: 0 unlit, else a frame of its fire */
    SPRITE_CAT,
    SPRITE_VILLAIN,
    SPRITE_FLAME,
    SPRITE_LOAD,
    SPRITE_HOPPER,
    SPRITE_SPRING,
    SPRITE_HAMMER,
    SPRITE_PICKUP, /* pose: which one */
    SPRITE_RIVET,  /* this and the next two: a box at `place` of size `span` */
    SPRITE_BELT,   /* value: travel in px; pose: 1 when about to reverse */
    SPRITE_LIFT,   /* value: a row on which a platform's top lies */
    SPRITE_POINTS, /* this and the next four: pose is the age in ticks; value: the points */
    SPRITE_DUST,
    SPRITE_SPLINTERS,
    SPRITE_CONFETTI,
    SPRITE_SPARKLE,
    SPRITE_CART, /* this and the next two: `span` is the x axis, of length SPRITE_AXIS_LENGTH */
    SPRITE_WHEEL,
    SPRITE_CRATE,
    SPRITE_COIN,
    SPRITE_FUEL,
    SPRITE_CHECKPOINT, /* this and the next: placed by x alone. pose: 1 once passed */
    SPRITE_FINISH,
    SPRITE_KIND_COUNT,
};

enum hero_pose {
    HERO_IDLE,
    HERO_STRIDE,
    HERO_PASS,
    HERO_JUMP,
    HERO_CLIMB,
    HERO_HAMMER,
    HERO_HURT,
    HERO_FLAT,
    HERO_CHEER,
};

/* Poses below BARREL_ON_LADDER are quarter turns. A barrel's value is 1 if it is full of oil. */
enum barrel_pose { BARREL_ON_LADDER = 4 };
enum villain_pose { VILLAIN_IDLE, VILLAIN_LIFT, VILLAIN_BEATEN };
/* A hammer's value is 1 while it warns that it is about to go. */
enum hammer_pose { HAMMER_UP, HAMMER_DOWN };

enum { SPRITE_AXIS_LENGTH = 128, SCENE_MOST_SPRITES = 256, EFFECT_TICKS = 48 };

struct sprite {
    enum sprite_kind kind;
    int pose;
    bool faces_left;
    struct point place, span;
    int value;
};

enum phase {
    PHASE_PLAYING,
    PHASE_LOSING,  /* a life or the crate, which takes a moment to show */
    PHASE_WINNING, /* likewise */
    PHASE_LOST,
    PHASE_WON,
};

/* Why a life or a run ended, or what the player has just pulled off. */
enum news {
    NEWS_NONE,
    NEWS_HIT,
    NEWS_FELL,
    NEWS_TIME_UP,
    NEWS_EXTRA_LIFE,
    NEWS_CRATE_LOST,
    NEWS_WEDGED,
    NEWS_NO_FUEL,
    NEWS_FLYING,
    NEWS_AIR_TIME,
    NEWS_WHEELIE,
    NEWS_FLIP,
    NEWS_CATCH,
    NEWS_CHECKPOINT,
    NEWS_CLEARED,
    NEWS_COUNT,
};

enum { SCENE_PX_PER_METRE = 30, SCENE_FULL = 1000 };

struct status {
    enum phase phase;
    enum news news;
    int news_points;
    int score;
    int lives, bonus;
    int zero_x, distance_px, checkpoint_px; /* distances count from zero_x */
    int fuel, zoom;                         /* out of SCENE_FULL */
    int theme, next_theme, next_theme_x;
    struct point focus; /* the centre of the hero or the cart */
    enum footing footing;
};

struct scene {
    struct status status;
    int sprite_count;
    struct sprite sprites[SCENE_MOST_SPRITES]; /* back to front */
};

static inline void scene_add(struct scene *scene, struct sprite sprite)
{
    if (scene->sprite_count < SCENE_MOST_SPRITES)
        scene->sprites[scene->sprite_count++] = sprite;
}

static inline bool scene_is_over(const struct scene *scene)
{
    return scene->status.phase == PHASE_LOST || scene->status.phase == PHASE_WON;
}

#endif
