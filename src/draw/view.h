/* The interface of a game's view: how its scenes are drawn, and what is said about it. */
#ifndef TUMBLEDOWN_DRAW_VIEW_H
#define TUMBLEDOWN_DRAW_VIEW_H

#include "base/picture.h"
#include "draw/panel.h"
#include "game/game.h"

/* Another racer over the same ground. */
struct rival {
    const struct scene *scene;
    ink_t ink;
    char label[48];
};

/* What to draw in one frame. */
struct shot {
    const struct backdrop *backdrop;
    const struct scene *scene;
    const struct scene *ghost;  /* another run over the same ground, or NULL */
    const struct rival *rivals; /* from the last to the leader */
    int rival_count;
    const struct verdict *verdict; /* whose break is to be marked, or NULL */
    struct box area;               /* in cells */
    int scale;                     /* grid pixels to one of the screen, or 0 to choose */
    bool shows_all, shows_probes;
    const char *title; /* for the status bar, unless the view has a better one */
    int best_score, best_progress;
    int throttle, pedal; /* as in struct game */
};

enum { KEY_NAME_CAPACITY = 16, HINTS_CAPACITY = 256 };

/* The player's keys, for help and hints. */
struct key_names {
    char of[ACTION_COUNT][KEY_NAME_CAPACITY]; /* each action's first */
    bool is_own[ACTION_COUNT];                /* the player has bound it */
    bool is_bound[ACTION_COUNT];              /* its keys have not all been given to others */
    bool has_releases;
};

struct view_type {
    /* A camera is zeroed at first, and again whenever the ground changes. */
    size_t camera_bytes;
    /* Once a tick, and before the first drawing. */
    void (*advance)(void *camera, const struct backdrop *backdrop, const struct scene *scene);
    /* Fills the shot's area. */
    void (*draw)(void *camera, struct picture *picture, const struct shot *shot);
    /* What the camera holds, and not the camera itself. */
    void (*free)(void *camera);
    /* The INKS_PER_GAME from ink_of_game(). */
    void (*fill_inks)(struct swatch *swatches);

    void (*draw_status)(struct picture *picture, const struct shot *shot);
    void (*add_help)(struct panel *panel, const struct key_names *keys, bool is_roomy);
    /* How to move, as status_bar_hints() takes them. */
    void (*write_hints)(char hints[HINTS_CAPACITY], const struct key_names *keys);
    /* To the card that begins a stage. */
    void (*add_advice)(struct panel *panel, const struct scene *scene);
    /* How far the run got, to the card that ends it. */
    void (*add_result)(struct panel *panel, int progress, bool is_one_stage);
};

#endif
