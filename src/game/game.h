/* The interface of a game: one stage, course or stretch of endless hills, played by buttons. */
#ifndef TUMBLEDOWN_GAME_GAME_H
#define TUMBLEDOWN_GAME_GAME_H

#include "game/buttons.h"
#include "game/intent.h"
#include "game/scene.h"
#include "game/verdict.h"
#include "grid/mountain.h"
#include "stage/stage.h"

/* With the stage and the buttons, this decides everything that happens. */
struct game_setup {
    uint64_t seed;
    int stages_cleared; /* earlier in this run */
    int score, lives;
    int start_px; /* a checkpoint to start from, in hills */
    int vehicle;
    bool is_race; /* to a finish, in which a mistake costs only time */
};

/* Where races are held. It is the same every time, so that records and ghosts mean something. */
struct race_ground {
    const char *name; /* of a shipped stage, unless the game makes its own ground */
    uint64_t seed;
    int start_px;
};

/* What a game is drawn on. */
struct backdrop {
    const struct stage *stage; /* NULL for endless hills */
    const struct grid *grid;
};

/* The start of each game's own structure. A copy of all its bytes, marked as one, may be steered,
 * stepped and shown for a second ahead, while the game itself goes on. It is never closed. */
struct game {
    const struct game_type *type;
    struct backdrop backdrop;
    const struct mountain *mountains; /* the newest few of endless hills, oldest first */
    int mountain_count;
    const char *notice; /* for the player, as the stage begins; or NULL */
    int throttle,
        pedal; /* as steering has them, out of SCENE_FULL: set to stay, and pushed of late */
    bool is_copy;
};

struct game_type {
    enum game_kind kind;
    const char *title;
    int rules_version; /* raise it with any change that makes the same buttons give other scenes */
    int lives;         /* that a run starts with; 0 if the first loss ends it */
    size_t bytes;      /* of its own structure */
    actions_t actions; /* that steer it */
    bool has_pedals;   /* which are tapped, however quickly */
    bool restarts_at_once; /* without a pause first, since little is lost by a slip */
    bool has_vehicles;
    bool waits_for_player;                  /* its clock starts with the first button */
    const struct race_ground *race_grounds; /* whose names are in boards and replays */
    int race_ground_count;
    const char *race_aim;
    int race_pace_percent; /* of the autopilot's own, at which the best of them is raced */
    /* How far a run has got, and the words around that number. */
    int (*progress)(const struct status *status, int stages_cleared);
    const char *before_progress, *after_progress;

    /* NULL on failure. The stage must outlive the game. */
    struct game *(*open)(const struct stage *stage, struct game_setup setup, struct error *error);
    void (*close)(struct game *game);
    /* The buttons that a player means. Call it once before each step. */
    buttons_t (*steer)(struct game *game, const struct intent *intent);
    void (*step)(struct game *game, buttons_t buttons);
    void (*show)(const struct game *game, struct scene *scene);
    /* Whether a life or the stage is ending, so that no button can change that. */
    bool (*is_decided)(const struct game *game);
    /* The buttons that the autopilot would press now. */
    buttons_t (*autopilot)(struct game *game);
    /* Moves the player to where they were in another version of the stage. */
    void (*place)(struct game *game, struct point focus);
    /* Of its stage, from the start. The caller frees the verdict. */
    void (*judge)(const struct game *game, struct verdict *verdict);
};

#endif
