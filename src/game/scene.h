/* All that drawing sees of one tick, beside the ground: sprites and status numbers.
 * Replays store the numbers of these enums, so entries are only ever added, at the end. */
#ifndef TUMBLEDOWN_GAME_SCENE_H
#define TUMBLEDOWN_GAME_SCENE_H

#include "base/maths.h"
#include "grid/probe.h"
#include "stage/cast.h"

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

/* Poses below BARREL_ON_LADDER are quarter turns.  */
enum barrel_pose { BARREL_ON_LADDER = 4 };
enum villain_pose { VILLAIN_IDLE, VILLAIN_LIFT, VILLAIN_BEATEN };

enum hammer_pose { HAMMER_UP, HAMMER_DOWN };

enum { SPRITE_AXIS_LENGTH = 128, SCENE_MOST_SPRITES = 256, EFFECT_TICKS = 48 };

/* Each union is one stored field, named for what it means to each kind. */
struct sprite {
    enum sprite_kind kind;
    bool faces_left;
    /* The feet of a girders figure, the top left of a box, the centre of a hills part or item, and
     * only the x of a flag. */
    struct point place;
    union {
        int pose;         /* a figure's, from the left of its art; a drum's is 0 until it is lit */
        int age_ticks;    /* points, dust, splinters, confetti and sparkles */
        int is_loose;     /* a rivet */
        int is_reversing; /* a belt, just before it does */
        int is_passed;    /* a checkpoint */
    };
    union {
        int value;
        int has_oil;    /* a barrel */
        int is_fading;  /* a hammer, which is about to go */
        int travel_px;  /* a belt, to the right */
        int platform_y; /* a lift: the top of any one platform */
        int points;     /* points and sparkles */
        int vehicle;    /* a cart, its wheels and its crate */
    };
    union {
        struct point span;
        int is_held;       /* a hammer, by the hero */
        struct point size; /* a rivet, a belt or a lift */
        struct point axis; /* a cart, wheel or crate: its x axis, SPRITE_AXIS_LENGTH long */
    };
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
    NEWS_STUCK, /* its points are the seconds that are left */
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
    int race_ticks, race_part; /* in a race: its clock, which stops at the finish; the way gone */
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

/* The hindmost of a kind, or NULL. */
static inline const struct sprite *scene_find(const struct scene *scene, enum sprite_kind kind)
{
    for (int i = 0; i < scene->sprite_count; i++)
        if (scene->sprites[i].kind == kind)
            return &scene->sprites[i];
    return NULL;
}

/* The hero with what it holds, or the cart with its load. */
static inline bool sprite_is_players(const struct sprite *sprite)
{
    return cast[sprite->kind].depth == DEPTH_PLAYER || sprite->kind == SPRITE_WHEEL ||
           (sprite->kind == SPRITE_HAMMER && sprite->is_held);
}

/* With the status. */
static inline void scene_copy_player(struct scene *to, const struct scene *from)
{
    to->status = from->status;
    to->sprite_count = 0;
    for (int i = 0; i < from->sprite_count; i++)
        if (sprite_is_players(&from->sprites[i]))
            scene_add(to, from->sprites[i]);
}

static inline bool status_has_finished(const struct status *status)
{
    return status->phase == PHASE_WINNING || status->phase == PHASE_WON;
}

/* With the focus. */
static inline void scene_move_player(struct scene *scene, struct point by)
{
    for (struct sprite *sprite = scene->sprites; sprite < scene->sprites + scene->sprite_count;
         sprite++)
        if (sprite_is_players(sprite))
            sprite->place = (struct point){sprite->place.x + by.x, sprite->place.y + by.y};
    scene->status.focus =
        (struct point){scene->status.focus.x + by.x, scene->status.focus.y + by.y};
}

static inline bool scene_is_over(const struct scene *scene)
{
    return scene->status.phase == PHASE_LOST || scene->status.phase == PHASE_WON;
}

#endif
