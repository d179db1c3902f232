#include "store/records.h"

#include "base/memory.h"

#include <limits.h>
#include <string.h>

enum {
    FAR = 1 << 28, /* beyond any place, yet safe to add and double */
    MOST_SCORE = 1 << 30,
    MOST_SLOPE_PX = 4096,
    MOST_ROCK_PX = 100,
    MOST_COUNT = 1 << 20,
    STATUS_FIELDS = 17,
    SPRITE_FIELDS = 8,
};

struct range {
    int least, most;
};

void records_header(struct codec *codec, struct run_header *header)
{
    struct board_key *board = &header->board;
    board->rules_version = codec_int(codec, board->rules_version, 0, INT_MAX);
    board->game = (enum game_kind)codec_int(codec, (int)board->game, 0, GAME_COUNT - 1);
    codec_text(codec, board->name, sizeof board->name);
    board->grid_hash = (uint32_t)codec_wide(codec, board->grid_hash);
    board->is_relaxed = codec_flag(codec, board->is_relaxed);
    header->mode = (enum run_mode)codec_int(codec, (int)header->mode, RUN_CAMPAIGN, RUN_PACK);
    header->seed = (uint64_t)codec_wide(codec, (int64_t)header->seed);
    header->started = codec_wide(codec, header->started);
    codec_text(codec, header->player, sizeof header->player);
    codec->is_broken |=
        header->mode != RUN_STAGE && (header->mode == RUN_ENDLESS) != (board->game == GAME_HILLS);
}

/* A marker is stored by its colour, which is fixed, unlike its place in the legend. */
static void record_marker(struct codec *codec, struct marker *marker, const struct grid *grid)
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

static void record_stage(struct codec *codec, struct stage *stage)
{
    int most_pixels = stage->game == GAME_GIRDERS ? STAGE_MOST_GIRDERS_PIXELS : IMAGE_MOST_PIXELS;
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
        record_marker(codec, &stage->markers[i], &stage->grid);
    codec_bytes(codec, stage->grid.cells, width * height);
    codec_bytes(codec, stage->scenery, has_scenery ? width * height : 0);
    if (!codec->out)
        grid_settle(&stage->grid, 0, width);
}

void records_leg(struct codec *codec, struct game_setup *setup, struct stage *stage,
                 enum game_kind game)
{
    setup->seed = (uint64_t)codec_wide(codec, (int64_t)setup->seed);
    setup->stages_cleared = codec_int(codec, setup->stages_cleared, 0, MOST_COUNT);
    setup->score = codec_int(codec, setup->score, 0, MOST_SCORE);
    setup->lives = codec_int(codec, setup->lives, game == GAME_GIRDERS, MOST_COUNT);
    setup->start_px = codec_int(codec, setup->start_px, 0, FAR);
    stage->game = game;
    if (codec_flag(codec, stage->grid.cells != NULL))
        record_stage(codec, stage);
    else
        codec->is_broken |= game == GAME_GIRDERS;
}

static struct point record_point(struct codec *codec, struct point point, int least_x, int most_x)
{
    int x = codec_int(codec, point.x, least_x, most_x);
    return (struct point){x, codec_int(codec, point.y, 0, MOUNTAIN_RING_HEIGHT_PX)};
}

void records_mountain(struct codec *codec, struct mountain *mountain)
{
    struct point *knots = mountain->knots;
    knots[0] = record_point(codec, knots[0], 0, FAR);
    for (int i = 1; i <= MOUNTAIN_SLOPES; i++)
        knots[i] =
            record_point(codec, knots[i], knots[i - 1].x + 1, knots[i - 1].x + MOST_SLOPE_PX);
    mountain->rock_count = codec_int(codec, mountain->rock_count, 0, MOUNTAIN_MOST_ROCKS);
    for (struct rock *rock = mountain->rocks; rock < mountain->rocks + mountain->rock_count;
         rock++) {
        rock->centre = record_point(codec, rock->centre, knots[0].x, mountain_end_x(mountain));
        rock->radius_px = codec_int(codec, rock->radius_px, 1, MOST_ROCK_PX);
    }
}

/* A mask of the fields that differ, and then each difference. */
static void record_changes(struct codec *codec, int *fields, const int *next,
                           const struct range *ranges, int count)
{
    int mask = 0;
    for (int i = 0; codec->out && i < count; i++)
        mask |= (fields[i] != next[i]) << i;
    mask = codec_int(codec, mask, 0, (1 << count) - 1);
    for (int i = 0; mask >> i; i++) {
        if (!(mask >> i & 1))
            continue;
        int64_t change = codec_wide(codec, (int64_t)next[i] - fields[i]);
        bool fits = change >= (int64_t)ranges[i].least - fields[i] &&
                    change <= (int64_t)ranges[i].most - fields[i];
        codec->is_broken |= !fits && !codec->out;
        fields[i] = fits || codec->out ? (int)(fields[i] + change) : 0;
    }
}

static void list_status(const struct status *status, int *fields)
{
    const int list[STATUS_FIELDS] = {
        status->focus.x,      status->focus.y,       status->distance_px,  status->zoom,
        status->fuel,         status->score,         (int)status->footing, status->bonus,
        (int)status->phase,   (int)status->news,     status->news_points,  status->lives,
        status->zero_x,       status->checkpoint_px, status->theme,        status->next_theme,
        status->next_theme_x,
    };
    memcpy(fields, list, sizeof list);
}

static void record_status(struct codec *codec, struct status *status, const struct status *next)
{
    static const struct range ranges[STATUS_FIELDS] = {
        {-FAR, FAR},
        {-MOST_COUNT, MOST_COUNT},
        {-FAR, FAR},
        {0, SCENE_FULL},
        {0, SCENE_FULL},
        {0, MOST_SCORE},
        {0, FOOTING_RIGHT_UP},
        {0, MOST_SCORE},
        {0, PHASE_WON},
        {0, NEWS_COUNT - 1},
        {0, MOST_SCORE},
        {0, MOST_COUNT},
        {0, FAR},
        {0, FAR},
        {0, MOST_COUNT},
        {0, MOST_COUNT},
        {0, INT_MAX},
    };
    int f[STATUS_FIELDS];
    int next_fields[STATUS_FIELDS];
    list_status(status, f);
    list_status(next, next_fields);
    record_changes(codec, f, next_fields, ranges, STATUS_FIELDS);
    *status = (struct status){
        .focus = {f[0], f[1]},
        .distance_px = f[2],
        .zoom = f[3],
        .fuel = f[4],
        .score = f[5],
        .footing = (enum footing)f[6],
        .bonus = f[7],
        .phase = (enum phase)f[8],
        .news = (enum news)f[9],
        .news_points = f[10],
        .lives = f[11],
        .zero_x = f[12],
        .checkpoint_px = f[13],
        .theme = f[14],
        .next_theme = f[15],
        .next_theme_x = f[16],
    };
}

static void list_sprite(const struct sprite *sprite, int *fields)
{
    const int list[SPRITE_FIELDS] = {sprite->place.x,    sprite->place.y,  sprite->span.x,
                                     sprite->span.y,     sprite->pose,     sprite->value,
                                     sprite->faces_left, (int)sprite->kind};
    memcpy(fields, list, sizeof list);
}

static void record_sprite(struct codec *codec, struct sprite *sprite, const struct sprite *next)
{
    static const struct range ranges[SPRITE_FIELDS] = {
        {-FAR, FAR},
        {-MOST_COUNT, MOST_COUNT},
        {-MOST_COUNT, MOST_COUNT},
        {-MOST_COUNT, MOST_COUNT},
        {-MOST_COUNT, MOST_COUNT},
        {-FAR, FAR},
        {0, 1},
        {0, SPRITE_KIND_COUNT - 1},
    };
    int f[SPRITE_FIELDS];
    int next_fields[SPRITE_FIELDS];
    list_sprite(sprite, f);
    list_sprite(next, next_fields);
    record_changes(codec, f, next_fields, ranges, SPRITE_FIELDS);
    *sprite = (struct sprite){(enum sprite_kind)f[7], f[4], f[6], {f[0], f[1]}, {f[2], f[3]}, f[5]};
}

void records_scene(struct codec *codec, struct scene *scene, const struct scene *next)
{
    next = next ? next : scene;
    record_status(codec, &scene->status, &next->status);
    int count = codec_int(codec, next->sprite_count, 0, SCENE_MOST_SPRITES);
    for (int i = 0; i < count; i++) {
        if (i >= scene->sprite_count)
            scene->sprites[i] = (struct sprite){0};
        record_sprite(codec, &scene->sprites[i], &next->sprites[i]);
    }
    scene->sprite_count = count;
}

bool records_scenes_equal(const struct scene *a, const struct scene *b)
{
    int first[STATUS_FIELDS];
    int second[STATUS_FIELDS];
    list_status(&a->status, first);
    list_status(&b->status, second);
    bool equal = a->sprite_count == b->sprite_count && memcmp(first, second, sizeof first) == 0;
    for (int i = 0; equal && i < a->sprite_count; i++) {
        list_sprite(&a->sprites[i], first);
        list_sprite(&b->sprites[i], second);
        equal = memcmp(first, second, SPRITE_FIELDS * sizeof first[0]) == 0;
    }
    return equal;
}
