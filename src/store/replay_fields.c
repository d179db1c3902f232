#include "store/replay_fields.h"

#include "base/memory.h"
#include "game/vehicles.h"

#include <limits.h>

enum {
    FAR = 1 << 28, /* beyond any place, yet safe to add and double */
    MOST_SCORE = 1 << 30,
    MOST_SLOPE_PX = 4096,
    MOST_ROCK_PX = 100,
    MOST_COUNT = 1 << 20,
};

/* The stored fields of a status and of a sprite, from the mask's lowest bit, with their ranges. */
/* clang-format off */
#define STATUS_FIELDS(FIELD) \
    FIELD(int, focus.x, -FAR, FAR) \
    FIELD(int, focus.y, -MOST_COUNT, MOST_COUNT) \
    FIELD(int, distance_px, -FAR, FAR) \
    FIELD(int, zoom, 0, SCENE_FULL) \
    FIELD(int, fuel, 0, SCENE_FULL) \
    FIELD(int, score, 0, MOST_SCORE) \
    FIELD(enum footing, footing, 0, FOOTING_RIGHT_UP) \
    FIELD(int, bonus, 0, MOST_SCORE) \
    FIELD(enum phase, phase, 0, PHASE_WON) \
    FIELD(enum news, news, 0, NEWS_COUNT - 1) \
    FIELD(int, news_points, 0, MOST_SCORE) \
    FIELD(int, lives, 0, MOST_COUNT) \
    FIELD(int, zero_x, 0, FAR) \
    FIELD(int, checkpoint_px, 0, FAR) \
    FIELD(int, theme, 0, MOST_COUNT) \
    FIELD(int, next_theme, 0, MOST_COUNT) \
    FIELD(int, next_theme_x, 0, INT_MAX) \
    FIELD(int, race_ticks, 0, FAR) \
    FIELD(int, race_part, 0, SCENE_FULL)
#define SPRITE_FIELDS(FIELD) \
    FIELD(int, place.x, -FAR, FAR) \
    FIELD(int, place.y, -MOST_COUNT, MOST_COUNT) \
    FIELD(int, span.x, -MOST_COUNT, MOST_COUNT) \
    FIELD(int, span.y, -MOST_COUNT, MOST_COUNT) \
    FIELD(int, pose, -MOST_COUNT, MOST_COUNT) \
    FIELD(int, value, -FAR, FAR) \
    FIELD(bool, faces_left, 0, 1) \
    FIELD(enum sprite_kind, kind, 0, SPRITE_KIND_COUNT - 1)

/* What is done to each field of `*last`, beside the same one of `*next`. */
#define MARK_IF_CHANGED(type, field, least, most) mark_change(&changes, last->field != next->field);
#define CODE_CHANGE(type, field, least, most) \
    last->field = (type)code_change(codec, &changes, (int)last->field, (int)next->field, least, most);
#define AND_IS_SAME(type, field, least, most) && last->field == next->field
/* clang-format on */

/* Which fields differ: a bit for each, the next one's lowest. */
struct changes {
    unsigned mask;
    int field_count;
};

void replay_fields_header(struct codec *codec, struct run_header *header)
{
    struct board_key *board = &header->board;
    board->rules_version = codec_int(codec, board->rules_version, 0, INT_MAX);
    board->game = (enum game_kind)codec_int(codec, (int)board->game, 0, GAME_COUNT - 1);
    codec_text(codec, board->name, sizeof board->name);
    board->grid_hash = (uint32_t)codec_wide(codec, board->grid_hash);
    board->is_relaxed = codec_flag(codec, board->is_relaxed);
    header->mode = (enum run_mode)codec_int(codec, (int)header->mode, RUN_CAMPAIGN, RUN_RACE);
    header->seed = (uint64_t)codec_wide(codec, (int64_t)header->seed);
    header->started = codec_wide(codec, header->started);
    codec_text(codec, header->player, sizeof header->player);
    codec->is_broken |= header->mode != RUN_STAGE && header->mode != RUN_RACE &&
                        (header->mode == RUN_ENDLESS) != games[board->game].has_endless;
}

void replay_fields_terms(struct codec *codec, struct run_terms *terms)
{
    terms->ticks_per_second = codec_int(codec, terms->ticks_per_second, 1, MOST_COUNT);
    terms->pack_count = codec_int(codec, terms->pack_count, 0, MOST_COUNT);
    if (!codec->out)
        terms->pack_hashes = memory_zeroed((size_t)terms->pack_count, sizeof *terms->pack_hashes);
    for (int i = 0; i < terms->pack_count; i++)
        terms->pack_hashes[i] = (uint32_t)codec_wide(codec, terms->pack_hashes[i]);
}

/* A marker is stored by its colour, which is fixed, unlike its place in the legend. */
static void code_marker(struct codec *codec, struct marker *marker, const struct grid *grid)
{
    uint32_t rgb = (uint32_t)codec_int(codec, (int)legend[marker->paint].rgb, 0, 0xFFFFFF);
    int paint = 0;
    while (paint < PAINT_COUNT - 1 && legend[paint].rgb != rgb)
        paint++;
    codec->is_broken |= legend[paint].rgb != rgb;
    marker->paint = (enum paint)paint;
    struct box *box = &marker->box;
    box->x = codec_int(codec, box->x, 0, grid->right - 1);
    box->y = codec_int(codec, box->y, 0, grid->height - 1);
    box->width = codec_int(codec, box->width, 1, grid->right - box->x);
    box->height = codec_int(codec, box->height, 1, grid->height - box->y);
}

static void code_stage(struct codec *codec, struct stage *stage)
{
    int most_pixels = games[stage->game].most_pixels;
    codec_text(codec, stage->name, sizeof stage->name);
    stage->theme = codec_int(codec, stage->theme, 0, MOST_COUNT);
    stage->hash = (uint32_t)codec_wide(codec, stage->hash);
    int width = codec_int(codec, stage->grid.right, STAGE_LEAST_PX, most_pixels / STAGE_LEAST_PX);
    int height = codec_int(codec, stage->grid.height, STAGE_LEAST_PX, most_pixels / width);
    stage->marker_count = codec_int(codec, stage->marker_count, 0, STAGE_MOST_MARKERS);
    bool has_scenery = codec_flag(codec, stage->scenery != NULL);
    stage->has_art = codec_flag(codec, stage->has_art);
    if (!codec->out) {
        stage->grid = grid_make(width, height);
        stage->markers = memory_zeroed((size_t)stage->marker_count, sizeof *stage->markers);
        stage->scenery = has_scenery ? memory_zeroed((size_t)width, (size_t)height) : NULL;
    }
    for (int i = 0; i < stage->marker_count; i++)
        code_marker(codec, &stage->markers[i], &stage->grid);
    codec_bytes(codec, stage->grid.cells, width * height);
    codec_bytes(codec, stage->scenery, has_scenery ? width * height : 0);
    if (!codec->out)
        grid_settle(&stage->grid, 0, width);
}

void replay_fields_setup(struct codec *codec, struct game_setup *setup)
{
    setup->seed = (uint64_t)codec_wide(codec, (int64_t)setup->seed);
    setup->stages_cleared = codec_int(codec, setup->stages_cleared, 0, MOST_COUNT);
    setup->score = codec_int(codec, setup->score, 0, MOST_SCORE);
    setup->lives = codec_int(codec, setup->lives, 0, MOST_COUNT);
    setup->start_px = codec_int(codec, setup->start_px, 0, FAR);
}

void replay_fields_leg(struct codec *codec, struct game_setup *setup, struct stage *stage,
                       enum game_kind game)
{
    replay_fields_setup(codec, setup);
    stage->game = game;
    if (codec_flag(codec, stage->grid.cells != NULL))
        code_stage(codec, stage);
    else
        codec->is_broken |= !games[game].has_endless;
    setup->vehicle = codec_optional(codec, setup->vehicle, vehicle_count - 1);
}

static struct point code_point(struct codec *codec, struct point point, int least_x, int most_x)
{
    int x = codec_int(codec, point.x, least_x, most_x);
    return (struct point){x, codec_int(codec, point.y, 0, MOUNTAIN_RING_HEIGHT_PX)};
}

void replay_fields_mountain(struct codec *codec, struct mountain *mountain)
{
    struct point *knots = mountain->knots;
    knots[0] = code_point(codec, knots[0], 0, FAR);
    for (int i = 1; i <= MOUNTAIN_SLOPES; i++)
        knots[i] = code_point(codec, knots[i], knots[i - 1].x + 1, knots[i - 1].x + MOST_SLOPE_PX);
    mountain->rock_count = codec_int(codec, mountain->rock_count, 0, MOUNTAIN_MOST_ROCKS);
    for (struct rock *rock = mountain->rocks; rock < mountain->rocks + mountain->rock_count;
         rock++) {
        rock->centre = code_point(codec, rock->centre, knots[0].x, mountain_end_x(mountain));
        rock->radius_px = codec_int(codec, rock->radius_px, 1, MOST_ROCK_PX);
    }
}

static void mark_change(struct changes *changes, bool differs)
{
    changes->mask |= (unsigned)differs << changes->field_count++;
}

static void code_mask(struct codec *codec, struct changes *changes)
{
    changes->mask =
        (unsigned)codec_int(codec, (int)changes->mask, 0, (1 << changes->field_count) - 1);
}

/* Returns the field's new value. */
static int code_change(struct codec *codec, struct changes *changes, int value, int next, int least,
                       int most)
{
    bool differs = changes->mask & 1;
    changes->mask >>= 1;
    if (!differs)
        return value;
    int64_t change = codec_wide(codec, (int64_t)next - value);
    bool fits = codec->out || (change >= (int64_t)least - value && change <= (int64_t)most - value);
    codec->is_broken |= !fits;
    return fits ? (int)(value + change) : 0;
}

static void code_status(struct codec *codec, struct status *last, const struct status *next)
{
    struct changes changes = {0};
    STATUS_FIELDS(MARK_IF_CHANGED)
    code_mask(codec, &changes);
    STATUS_FIELDS(CODE_CHANGE)
}

static void code_sprite(struct codec *codec, struct sprite *last, const struct sprite *next)
{
    struct changes changes = {0};
    SPRITE_FIELDS(MARK_IF_CHANGED)
    code_mask(codec, &changes);
    SPRITE_FIELDS(CODE_CHANGE)
}

void replay_fields_scene(struct codec *codec, struct scene *scene, const struct scene *next)
{
    next = next ? next : scene;
    code_status(codec, &scene->status, &next->status);
    int count = codec_int(codec, next->sprite_count, 0, SCENE_MOST_SPRITES);
    for (int i = 0; i < count; i++) {
        if (i >= scene->sprite_count)
            scene->sprites[i] = (struct sprite){0};
        code_sprite(codec, &scene->sprites[i], &next->sprites[i]);
    }
    scene->sprite_count = count;
}

static bool is_same_status(const struct status *last, const struct status *next)
{
    return true STATUS_FIELDS(AND_IS_SAME);
}

static bool is_same_sprite(const struct sprite *last, const struct sprite *next)
{
    return true SPRITE_FIELDS(AND_IS_SAME);
}

bool replay_fields_scenes_equal(const struct scene *a, const struct scene *b)
{
    bool equal = a->sprite_count == b->sprite_count && is_same_status(&a->status, &b->status);
    for (int i = 0; equal && i < a->sprite_count; i++)
        equal = is_same_sprite(&a->sprites[i], &b->sprites[i]);
    return equal;
}
