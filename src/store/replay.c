#include "store/replay.h"

#include "base/files.h"
#include "base/memory.h"

#include <stdlib.h>

static bool read_header(FILE *file, struct chunk_cursor *cursor, struct run_header *header,
                        struct error *error)
{
    if (!chunk_read_signature(file, cursor, error))
        return false;
    struct chunk chunk;
    struct buffer plain = {0};
    bool read = chunk_scan(file, cursor, &chunk) == CHUNK_READ && chunk.kind == CHUNK_HEADER &&
                chunk_unpack(file, &chunk, &plain);
    struct codec codec = codec_reader(&plain);
    struct run_header stored = {0};
    replay_fields_header(&codec, &stored);
    buffer_free(&plain);
    *header = stored;
    name_of_player(header->player, name_without_guard(stored.player));
    name_clean(header->board.name, name_without_guard(stored.board.name));
    return (read && !codec.is_broken) ||
           error_set(error, "the replay's header is damaged or cut off");
}

bool replay_peek(const char *path, struct run_header *header)
{
    struct error error;
    struct chunk_cursor cursor;
    FILE *file = files_open_to_read(path, CHUNK_MOST_FILE_BYTES, &error);
    bool read = file && read_header(file, &cursor, header, &error);
    if (file)
        fclose(file);
    return read;
}

static void add_part(struct replay_parts *parts, struct chunk chunk, int first_tick)
{
    parts->items =
        memory_reserve(parts->items, &parts->capacity, parts->count + 1, sizeof *parts->items);
    parts->items[parts->count++] = (struct replay_part){chunk, first_tick};
}

/* A run left between two stages has a leg with no ticks, which resuming writes again. */
static void drop_empty_leg(struct replay *replay)
{
    struct replay_parts *legs = &replay->legs;
    replay->has_empty_leg =
        legs->count > 0 && legs->items[legs->count - 1].first_tick == replay->tick_count;
    legs->count -= replay->has_empty_leg;
}

/* Chunks of kinds that are not known here are passed over, so that later versions can add some. */
static void index_chunks(struct replay *replay)
{
    struct chunk chunk;
    enum chunk_result result = CHUNK_READ;
    while ((result = chunk_scan(replay->file, &replay->whole, &chunk)) == CHUNK_READ) {
        if (chunk.kind == CHUNK_LEG) {
            drop_empty_leg(replay);
            add_part(&replay->legs, chunk, replay->tick_count);
        } else if (chunk.kind == CHUNK_TERMS) {
            add_part(&replay->terms, chunk, replay->tick_count);
        } else if (chunk.kind == CHUNK_MOUNTAIN) {
            add_part(&replay->mountains, chunk, replay->tick_count);
        } else if (chunk.kind == CHUNK_TICKS && chunk.ticks > 0 && replay->legs.count > 0) {
            add_part(&replay->ticks, chunk, replay->tick_count);
            replay->tick_count += chunk.ticks;
        }
        replay->ending = chunk.kind == CHUNK_END     ? REPLAY_FINISHED
                         : chunk.kind == CHUNK_BREAK ? REPLAY_LEFT
                                                     : REPLAY_CUT_OFF;
    }
    drop_empty_leg(replay);
    if (result != CHUNK_NO_MORE)
        replay->ending = result == CHUNK_CUT_OFF ? REPLAY_CUT_OFF : REPLAY_DAMAGED;
}

static bool open_replay(struct replay *replay, const char *path, bool skips_ground,
                        struct error *error)
{
    *replay = (struct replay){
        .ending = REPLAY_CUT_OFF, .tick = -1, .leg = -1, .part = -1, .skips_ground = skips_ground};
    replay->file = files_open_to_read(path, CHUNK_MOST_FILE_BYTES, error);
    bool opened = replay->file && read_header(replay->file, &replay->whole, &replay->header, error);
    if (opened)
        index_chunks(replay);
    if (opened && !replay_go_to(replay, 0))
        opened = error_set(error, replay->ending == REPLAY_DAMAGED || replay->tick_count > 0
                                      ? "the replay is damaged from its start"
                                      : "the replay ends before its first tick");
    if (!opened)
        replay_close(replay);
    return opened || error_about(error, path);
}

bool replay_open(struct replay *replay, const char *path, struct error *error)
{
    return open_replay(replay, path, false, error);
}

bool replay_open_without_ground(struct replay *replay, const char *path, struct error *error)
{
    return open_replay(replay, path, true, error);
}

void replay_grow(struct replay *replay)
{
    if (fseek(replay->file, replay->whole.offset, SEEK_SET) != 0)
        return;
    replay->legs.count += replay->has_empty_leg;
    index_chunks(replay);
}

void replay_close(struct replay *replay)
{
    if (replay->file)
        fclose(replay->file);
    free(replay->terms.items);
    free(replay->legs.items);
    free(replay->ticks.items);
    free(replay->mountains.items);
    stage_delete(replay->stage);
    grid_free(&replay->ring);
    buffer_free(&replay->plain);
    *replay = (struct replay){0};
}

/* The last part that starts at or before the tick. */
static int part_at(const struct replay_parts *parts, int tick)
{
    int low = 0;
    for (int high = parts->count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(parts->items[middle].first_tick <= tick ? &low : &high) = middle;
    }
    return low;
}

static bool load_setup(struct replay *replay, int leg)
{
    chunk_unpack_start(replay->file, replay->legs.items[leg].chunk, RUN_SETUP_MOST_BYTES,
                       &replay->plain);
    struct codec codec = codec_reader(&replay->plain);
    replay_fields_setup(&codec, &replay->setup);
    replay->leg = leg;
    return !codec.is_broken;
}

static bool load_leg(struct replay *replay, int leg)
{
    if (replay->skips_ground)
        return load_setup(replay, leg);
    struct buffer plain = {0};
    struct stage stage = {0};
    struct game_setup setup = {0};
    bool loaded = chunk_unpack(replay->file, &replay->legs.items[leg].chunk, &plain);
    struct codec codec = codec_reader(&plain);
    replay_fields_leg(&codec, &setup, &stage, replay->header.board.game);
    buffer_free(&plain);
    setup.is_race = replay->header.mode == RUN_RACE;
    bool is_endless = run_is_endless(&replay->header);
    loaded = loaded && !codec.is_broken && is_endless == !stage.grid.cells;
    if (!loaded) {
        stage_free(&stage);
        return false;
    }
    stage_delete(replay->stage);
    replay->stage = is_endless ? NULL : stage_keep(stage);
    replay->leg = leg;
    replay->setup = setup;
    replay->backdrop =
        (struct backdrop){replay->stage, is_endless ? &replay->ring : &replay->stage->grid};
    return true;
}

static bool load_part(struct replay *replay, int part)
{
    const struct replay_part *item = &replay->ticks.items[part];
    int leg = part_at(&replay->legs, item->first_tick);
    replay->part = -1;
    if ((leg != replay->leg && !load_leg(replay, leg)) ||
        !chunk_unpack(replay->file, &item->chunk, &replay->plain))
        return false;
    replay->part = part;
    replay->tick = item->first_tick - 1;
    replay->codec = codec_reader(&replay->plain);
    replay->scene.status = (struct status){0};
    replay->scene.sprite_count = 0;
    return true;
}

bool replay_go_to(struct replay *replay, int tick)
{
    if (tick < 0 || tick >= replay->tick_count)
        return false;
    int part = part_at(&replay->ticks, tick);
    if ((part != replay->part || tick < replay->tick) && !load_part(replay, part))
        return false;
    for (; replay->tick < tick; replay->tick++) {
        replay->buttons = (buttons_t)codec_int(&replay->codec, 0, 0, UINT8_MAX);
        replay_fields_scene(&replay->codec, &replay->scene, NULL);
    }
    return !replay->codec.is_broken;
}

int replay_leg_end(const struct replay *replay, int leg)
{
    return leg + 1 < replay->legs.count ? replay->legs.items[leg + 1].first_tick
                                        : replay->tick_count;
}

bool replay_read_terms(const struct replay *replay, int number, struct run_terms *terms)
{
    struct buffer plain = {0};
    bool read = chunk_unpack(replay->file, &replay->terms.items[number].chunk, &plain);
    struct codec codec = codec_reader(&plain);
    *terms = (struct run_terms){0};
    replay_fields_terms(&codec, terms);
    buffer_free(&plain);
    return read && !codec.is_broken;
}

bool replay_read_mountain(const struct replay *replay, int number, struct mountain *mountain)
{
    struct buffer plain = {0};
    bool read = number < replay->mountains.count &&
                chunk_unpack(replay->file, &replay->mountains.items[number].chunk, &plain);
    struct codec codec = codec_reader(&plain);
    *mountain = (struct mountain){0};
    replay_fields_mountain(&codec, mountain);
    buffer_free(&plain);
    return read && !codec.is_broken;
}

/* Starts the ring again at `left`, from the mountain that holds that column. */
static void rewind_ring(struct replay *replay, int left)
{
    if (!replay->ring.cells)
        replay->ring = mountain_make_ring(left);
    replay->ring.left = replay->ring.right = left;
    replay->mountain_number = part_at(&replay->mountains, replay->tick);
    while (replay_read_mountain(replay, replay->mountain_number, &replay->mountain) &&
           replay->mountain.knots[0].x > left && replay->mountain_number > 0)
        replay->mountain_number--;
}

void replay_fill_ground(struct replay *replay)
{
    struct grid *ring = &replay->ring;
    int x = replay->scene.status.focus.x;
    int right = x + MOUNTAIN_AHEAD_PX;
    if (!run_is_endless(&replay->header))
        return;
    if (!ring->cells || x > ring->right || x - MOUNTAIN_AHEAD_PX / 2 < ring->left)
        rewind_ring(replay, right - MOUNTAIN_RING_WIDTH_PX);
    struct mountain next;
    while (!mountain_stamp(&replay->mountain, ring, right) &&
           replay_read_mountain(replay, replay->mountain_number + 1, &next)) {
        replay->mountain = next;
        replay->mountain_number++;
    }
}
